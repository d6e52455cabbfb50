package org.hanoi.grade.internal.running;

import java.io.IOException;
import org.hanoi.grade.internal.Unusable;

/** Compiles one submission, and makes a job's runs of it. */
public interface Observer {
  Job.Result observe(Job job) throws IOException, Unusable;
}
