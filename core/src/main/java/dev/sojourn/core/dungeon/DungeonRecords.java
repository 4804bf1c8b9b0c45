package dev.sojourn.core.dungeon;

import dev.sojourn.core.effect.ActivityEffects;
import dev.sojourn.core.party.Parties;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.player.Cooldowns;
import dev.sojourn.core.reward.Rewards;
import dev.sojourn.core.storage.GameTime;
import dev.sojourn.core.storage.Journal;

/** The services for stored data that dungeons share with the other systems. */
public record DungeonRecords(
    Journal journal,
    GameTime time,
    Accounts accounts,
    Activities activities,
    Coins coins,
    Cooldowns cooldowns,
    Parties parties,
    Rewards rewards,
    ActivityEffects effects) {}
