/**
 * Draws a position with {@link org.hanoi.view.Picture}, and animates moves with {@link
 * org.hanoi.view.ReplayPage}.
 *
 * <p>Titles and peg names stay text, whatever they hold. The conventions of {@link org.hanoi} hold
 * here too.
 */
package org.hanoi.view;
