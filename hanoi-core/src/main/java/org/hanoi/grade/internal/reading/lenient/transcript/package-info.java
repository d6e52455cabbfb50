/** Stage 4 of the lenient reader: what each line means where it stands. Not exported. */
package org.hanoi.grade.internal.reading.lenient.transcript;
