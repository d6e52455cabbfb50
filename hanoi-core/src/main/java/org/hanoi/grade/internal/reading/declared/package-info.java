/** Reads an answer in a declared notation. Not exported. */
package org.hanoi.grade.internal.reading.declared;
