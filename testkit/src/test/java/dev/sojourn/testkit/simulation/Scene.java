package dev.sojourn.testkit.simulation;

import dev.sojourn.core.platform.Location;
import java.time.Instant;
import java.util.Map;

/**
 * The state of the server when a commit was submitted.
 *
 * @param online where each player was, by name
 * @param troubled whether a fault or a reload since the server started could have broken a run
 */
record Scene(Instant at, Map<String, Location> online, boolean troubled) {}
