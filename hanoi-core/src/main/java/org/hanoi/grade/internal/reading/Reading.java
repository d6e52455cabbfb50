package org.hanoi.grade.internal.reading;

import java.util.List;
import org.hanoi.text.internal.PegNames;

/**
 * What a reader found out besides the moves.
 *
 * @param names the answer's own names for the pegs
 * @param cutOff whether the text ends in the middle of a move
 */
public record Reading(PegNames names, boolean disksFromZero, boolean cutOff, List<String> notes) {}
