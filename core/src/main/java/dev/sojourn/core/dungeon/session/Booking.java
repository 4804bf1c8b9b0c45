package dev.sojourn.core.dungeon.session;

import dev.sojourn.core.dungeon.definition.Admission;
import java.util.UUID;

/**
 * The dungeon, entrance and party that a run was created for. It never changes.
 *
 * @param party the party's id, or the player's own id if they are in no party
 */
public record Booking(String dungeon, Entrance entrance, Admission admission, UUID party) {}
