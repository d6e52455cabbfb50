/**
 * Runs a student's code and records what it does, without judging it. {@link Workspace} is the
 * caller's side, and {@link Child} the other JVM's. Not exported.
 */
package org.hanoi.grade.internal.running;
