/**
 * Flags, the user's own code, tables and the chart. Nothing here is released, or imports a
 * benchmark.
 */
package org.hanoi.benchmarks.runner;
