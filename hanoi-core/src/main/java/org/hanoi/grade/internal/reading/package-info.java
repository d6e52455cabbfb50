/** What both answer readers share: the puzzle, the referee, notes and limits. Not exported. */
package org.hanoi.grade.internal.reading;
