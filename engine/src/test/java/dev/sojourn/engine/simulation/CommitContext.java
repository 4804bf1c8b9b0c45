package dev.sojourn.engine.simulation;

import dev.sojourn.platform.Location;
import java.time.Instant;
import java.util.Map;

/**
 * The state of the server when a commit was submitted.
 *
 * @param online where each player was, by name
 * @param runsMayBreak whether a fault or a reload since the server started could have broken a run
 */
record CommitContext(Instant at, Map<String, Location> online, boolean runsMayBreak) {}
