package dev.sojourn.core.site;

import dev.sojourn.core.effect.ActivityEffects;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.reward.Rewards;
import dev.sojourn.core.storage.GameTime;
import dev.sojourn.core.storage.Journal;

/** The services with durable state that sites share with the other systems. */
public record SiteRecords(
    Journal journal,
    GameTime time,
    Accounts accounts,
    Activities activities,
    Coins coins,
    Rewards rewards,
    ActivityEffects effects) {}
