/**
 * Writes moves as text. Start at {@link org.hanoi.text.Notation}; the grader reads the text back.
 *
 * <p>The output is UTF-8 with {@code \n} line ends, in every locale and on every system. The
 * conventions of {@link org.hanoi} hold here too.
 */
package org.hanoi.text;
