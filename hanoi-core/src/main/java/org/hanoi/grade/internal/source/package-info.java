/**
 * In: a file, a folder or a zip, and the method that is {@link Wanted}. Out: class files that
 * report their calls, and what is known of their source ({@link Compiled}). Start at {@link
 * Sources}.
 */
package org.hanoi.grade.internal.source;
