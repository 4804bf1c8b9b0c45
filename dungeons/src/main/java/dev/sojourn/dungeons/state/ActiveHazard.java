package dev.sojourn.dungeons.state;

import dev.sojourn.gameplay.encounter.EncounterState;
import java.util.Optional;

/** A fight that is not over. Scripts can wait for it by its name. */
public record ActiveHazard(Optional<String> name, EncounterState fight) {}
