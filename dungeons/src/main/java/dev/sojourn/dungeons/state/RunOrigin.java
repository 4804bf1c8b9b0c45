package dev.sojourn.dungeons.state;

import dev.sojourn.dungeons.definition.AdmissionMode;
import java.util.UUID;

/**
 * The dungeon, entrance and party that a run was created for. It never changes.
 *
 * @param party the party's id, or the player's own id if they are in no party
 */
public record RunOrigin(
    String dungeon, DungeonEntrance entrance, AdmissionMode admission, UUID party) {}
