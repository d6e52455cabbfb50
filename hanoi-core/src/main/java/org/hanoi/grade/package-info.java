/**
 * Grades other people's moves by replaying them. Start at {@link org.hanoi.grade.Grader}. To find
 * the bug in a solver, use {@link org.hanoi.grade.Diagnosis}.
 *
 * <p>A wrong or unreadable answer is a {@link org.hanoi.grade.Verdict}, never an exception. The
 * conventions of {@link org.hanoi} hold here too.
 */
package org.hanoi.grade;
