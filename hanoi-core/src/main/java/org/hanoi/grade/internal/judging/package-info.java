/**
 * In: what the lab asks for, and the recordings. Out: the towers to try, and each run with the
 * verdict on its moves. Start at {@link RunPlan} and {@link JudgedRuns}.
 */
package org.hanoi.grade.internal.judging;
