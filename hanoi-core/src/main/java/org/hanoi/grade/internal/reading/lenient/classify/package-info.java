/** Stage 3 of the lenient reader: what each line is, taken by itself. Not exported. */
package org.hanoi.grade.internal.reading.lenient.classify;
