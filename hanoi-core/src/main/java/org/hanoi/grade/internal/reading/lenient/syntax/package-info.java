/**
 * Stage 2 of the lenient reader: rules that each match a move or a state, or decline. Not exported.
 */
package org.hanoi.grade.internal.reading.lenient.syntax;
