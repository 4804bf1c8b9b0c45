package dev.sojourn.server.monitoring;

/**
 * The server's counts, taken on the tick at one moment.
 *
 * @param teleports since the start
 * @param setbacks how often players have been moved back by the movement checks, since the start
 */
public record MetricsSnapshot(
    int players, int chunks, int tickets, long teleports, long sites, long runs, long setbacks) {}
