/**
 * In: the judged runs. Out: those that a verdict may rest on, or a refusal if a failure may come
 * from how we ran the code or read its output. Start at {@link Doubts}.
 */
package org.hanoi.grade.internal.doubts;
