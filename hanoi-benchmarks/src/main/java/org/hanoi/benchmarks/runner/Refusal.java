package org.hanoi.benchmarks.runner;

/** Why a run cannot start. The message is for the user. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  Refusal(String message) {
    super(message);
  }
}
