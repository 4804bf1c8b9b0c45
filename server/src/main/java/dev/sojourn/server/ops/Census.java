package dev.sojourn.server.ops;

/**
 * What the tick counted at one moment.
 *
 * @param teleports since the start
 * @param setbacks how often players have been put back, since the start
 */
public record Census(
    int players, int chunks, int tickets, long teleports, long sites, long runs, long setbacks) {}
