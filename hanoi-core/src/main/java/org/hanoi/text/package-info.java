/**
 * Writes moves as text. Start at {@link org.hanoi.text.Notation}; the grader reads the text back.
 *
 * <p>Lines end in {@code \n}, in every locale and on every system. An {@code OutputStream} gets
 * UTF-8, and an {@code Appendable} chooses its own encoding. The conventions of {@link org.hanoi}
 * hold here too.
 */
package org.hanoi.text;
