package dev.sojourn.runtime.boot;

/**
 * The owner's files, read again and found sound.
 *
 * @param applyOwn takes on what the server has read besides the rules; on the tick
 * @param needsRestart whether some of that has changed, and cannot be taken on
 */
public record Revision(Rulebook rules, Runnable applyOwn, boolean needsRestart) {}
