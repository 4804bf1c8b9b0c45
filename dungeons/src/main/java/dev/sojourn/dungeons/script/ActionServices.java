package dev.sojourn.dungeons.script;

import dev.sojourn.dungeons.offer.PowerupOfferService;
import dev.sojourn.dungeons.run.RunMemberLookup;
import dev.sojourn.dungeons.run.RunRewardPayer;
import dev.sojourn.dungeons.run.RunVictoryRecorder;
import dev.sojourn.gameplay.effect.ActivityEffectService;
import dev.sojourn.platform.EventBus;

/** The services through which actions reach a live run. */
public record ActionServices(
    RunMemberLookup members,
    PowerupOfferService offers,
    RunRewardPayer rewards,
    RunVictoryRecorder victories,
    EventBus events,
    ActivityEffectService effects) {}
