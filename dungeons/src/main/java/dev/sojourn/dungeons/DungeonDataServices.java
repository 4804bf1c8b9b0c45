package dev.sojourn.dungeons;

import dev.sojourn.common.economy.Economy;
import dev.sojourn.common.party.PartyRepository;
import dev.sojourn.common.player.ActivityRegistry;
import dev.sojourn.common.player.CooldownService;
import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.storage.GameTickCounter;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.gameplay.effect.ActivityEffectService;
import dev.sojourn.gameplay.reward.RewardService;

/** The services for stored data that dungeons share with the other systems. */
public record DungeonDataServices(
    RecordRepository records,
    GameTickCounter time,
    PlayerDataService playerData,
    ActivityRegistry activities,
    Economy economy,
    CooldownService cooldowns,
    PartyRepository parties,
    RewardService rewards,
    ActivityEffectService effects) {}
