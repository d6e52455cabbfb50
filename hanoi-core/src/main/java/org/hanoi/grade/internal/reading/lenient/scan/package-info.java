/** Stage 1 of the lenient reader: text to tokens and statements. Not exported. */
package org.hanoi.grade.internal.reading.lenient.scan;
