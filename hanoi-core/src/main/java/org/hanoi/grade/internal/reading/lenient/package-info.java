/** Reads an answer in the usual English forms, in four stages. Not exported. */
package org.hanoi.grade.internal.reading.lenient;
