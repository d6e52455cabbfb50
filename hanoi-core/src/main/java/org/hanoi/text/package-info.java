/**
 * Writes moves as text and reads them back. Start at {@link org.hanoi.text.Notation}.
 *
 * <p>Lines end in {@code \n}, in every locale and on every system. An {@code OutputStream} gets
 * UTF-8, and an {@code Appendable} chooses its own encoding. The conventions of {@link org.hanoi}
 * hold here too.
 */
package org.hanoi.text;
