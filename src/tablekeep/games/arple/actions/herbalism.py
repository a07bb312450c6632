"""Offers to spend the next day at rest on brewing."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablekeep.games.arple.actions.checks import forecast_prepared_check
from tablekeep.games.arple.mechanics.checks import roll_skill_check
from tablekeep.games.arple.mechanics.herbalism import HERBALISM, prepare_brewing
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import ArpleCharacter, ArplePlay, ArpleViewContext
from tablekeep.rules.enumeration import compute_expected_value, outcomes
from tablekeep.rules.offers import Forecast, Offer
from tablekeep.rules.play import changing

RULES = (HERBALISM,)


def _set_brewing(play: ArplePlay, brewer: ArpleCharacter, item: str) -> ArpleCharacter:
    plan = f"will spend the next day at rest brewing {item}" if item else "will not brew after all"
    play.tell_about(brewer, f"{brewer.name} {plan}.", rules=RULES)
    return replace(brewer, brewing=item)


def _forecast_brewing(brewer: ArpleCharacter, context: ArpleContext) -> Forecast:
    check = prepare_brewing(brewer, context)
    results = outcomes(roll_skill_check, check.parameters)
    mean = float(compute_expected_value(results, lambda result: result.successes))
    forecast, trained = forecast_prepared_check(check), brewer.training.attribute
    return replace(
        forecast,
        lines=(*forecast.lines, f"Makes {mean:.1f} doses on average."),
        warning=f"The day breaks off the training of {trained.title()}." if trained else "",
    )


def list_brewing_offers(view_context: ArpleViewContext, actor: ArpleCharacter) -> Iterator[Offer]:
    context = view_context.context
    make_offer = partial(Offer, group=HERBALISM, rules=RULES)
    if actor.brewing:
        run = changing(actor.id, partial(_set_brewing, item=""))
        yield make_offer("stop-brewing", f"Do not brew {actor.brewing}", run)
    if not actor.skills.get(HERBALISM) or view_context.state.is_fighting(actor.id):
        return
    for name in context.content.brews:
        if name != actor.brewing:
            yield make_offer(
                f"brew:{name}",
                f"Brew {name}",
                changing(actor.id, partial(_set_brewing, item=name)),
                forecast=partial(_forecast_brewing, actor, context),
                detail="Takes the next day at rest",
            )
