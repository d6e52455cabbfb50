/**
 * Stage 3 of the lenient reader: what each line is, and what it means where it stands. Not
 * exported.
 */
package org.hanoi.grade.internal.reading.lenient;
