/**
 * In: judged runs that are beyond doubt. Out: the wrong call or the textbook's bug, and the words
 * for the student. Start at {@link Explanation}, and then {@link FailureCause}.
 */
package org.hanoi.grade.internal.explaining;
