/**
 * Draws a position with {@link org.hanoi.view.Picture} and a recursion with {@link
 * org.hanoi.view.CallTree}, and animates moves with {@link org.hanoi.view.ReplayPage}.
 *
 * <p>Titles and peg names stay text, whatever they hold. The conventions of {@link org.hanoi} hold
 * here too.
 */
package org.hanoi.view;
