package dev.sojourn.testkit.simulation;

import dev.sojourn.core.platform.Location;
import java.time.Instant;
import java.util.Map;

/**
 * How things stood when a commit was submitted.
 *
 * @param online where each player was, by name
 * @param troubled whether a fault or a reload in this life could have broken a run
 */
record Scene(Instant at, Map<String, Location> online, boolean troubled) {}
