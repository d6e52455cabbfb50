package org.hanoi.grade.internal.source;

import org.hanoi.text.internal.PegNames;

/**
 * What a check looks for in a submission.
 *
 * @param withMain whether it also needs a main that may call the method
 * @param withLoops whether its loops are to be watched too
 */
public record Wanted(Signature signature, PegNames names, boolean withMain, boolean withLoops) {
  boolean fits(DeclaredMethod method) {
    return signature.fits(method, names);
  }
}
