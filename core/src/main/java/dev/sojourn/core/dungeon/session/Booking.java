package dev.sojourn.core.dungeon.session;

import dev.sojourn.core.dungeon.definition.Admission;
import java.util.UUID;

/**
 * What a session was opened for. It never changes.
 *
 * @param party whose run it is; a player who is in no party is their own
 */
public record Booking(String dungeon, Entrance entrance, Admission admission, UUID party) {}
