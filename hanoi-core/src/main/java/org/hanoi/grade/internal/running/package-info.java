/**
 * In: those classes, and a {@link Job} of towers. Out: a {@link Recording} of each run, not yet
 * judged. Start at {@link Workspace} for the caller's side, and at {@link Runs} for the second JVM.
 */
package org.hanoi.grade.internal.running;
