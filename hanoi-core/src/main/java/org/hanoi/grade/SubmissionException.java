package org.hanoi.grade;

/**
 * A submission could not be compiled or called, or its output could not be read. That is no verdict
 * on its algorithm. The message names the cause in its first line, and then the remedy.
 */
public final class SubmissionException extends Exception {
  private static final long serialVersionUID = 1L;

  SubmissionException(String causeAndRemedy) {
    super(causeAndRemedy);
  }
}
