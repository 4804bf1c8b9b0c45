package dev.sojourn.dungeons.definition;

import dev.sojourn.platform.Item;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * The rules for taking part in a dungeon: requirements, ready check, run limit, lives and kit.
 *
 * @param readyCheck how long those who are ready wait for the others
 * @param maxRuns how many runs may be active before newcomers queue
 * @param lives of each member; if empty, the modes say what a death does
 * @param kit what members carry in place of their belongings; if empty, they keep those
 */
public record DungeonEntryRules(
    EntryRequirements requirements,
    Duration readyCheck,
    int maxRuns,
    Optional<Integer> lives,
    Optional<List<Item>> kit) {}
