/**
 * Grades other people's moves by replaying them. Start at {@link org.hanoi.grade.Grader}. To check
 * a student's program and find its bug, use {@link org.hanoi.grade.Assignment}.
 *
 * <p>A wrong or unreadable answer is a {@link org.hanoi.grade.Verdict}, never an exception. The
 * conventions of {@link org.hanoi} hold here too.
 */
package org.hanoi.grade;
