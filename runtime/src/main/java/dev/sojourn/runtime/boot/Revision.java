package dev.sojourn.runtime.boot;

import dev.sojourn.formats.document.Problem;
import java.util.List;

/**
 * The owner's files, read again and validated.
 *
 * @param warnings from the systems' config, and from the host's own settings
 * @param applyOwn applies the host's own settings; on the tick
 * @param needsRestart whether a host setting has changed that only a restart can apply
 */
public record Revision(
    Rulebook rules, List<Problem> warnings, Runnable applyOwn, boolean needsRestart) {}
