package dev.sojourn.runtime.boot;

import dev.sojourn.formats.document.Problem;
import java.util.List;

/**
 * The owner's files, read again and found sound.
 *
 * @param warnings those of the rules, and of what the server has read besides
 * @param applyOwn takes on what the server has read besides the rules; on the tick
 * @param needsRestart whether some of that has changed, and cannot be taken on
 */
public record Revision(
    Rulebook rules, List<Problem> warnings, Runnable applyOwn, boolean needsRestart) {}
