"""Answers what a player does to a draft: a press, a pick, or typed orders."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import discord

from bot import computer, maps, missed, referee, replies, reports
from bot.addresses import DraftAddress, Press
from bot.client import Interaction
from bot.learning import parting
from bot.posts import MOST_ITEM_TEXT, Post, clip, plain
from bot.prompts import desk as desks
from bot.prompts import fitting, panel, picking, wording
from bot.prompts.desk import Desk, Outdated, Spent
from bot.prompts.draft import Draft
from bot.table import Table
from db.drafts import Kind
from games.core import typed
from games.core.orders import Refusal
from games.core.shapes import Path
from renderers.picture import Scope

MOST_MODAL_LABEL = 45
TEXT_FIELD = "text"


async def press(interaction: Interaction, address: DraftAddress, values: Sequence[str]) -> None:
    """`values` are a select's, or the text of a modal."""
    room, user = interaction.client.room, interaction.user.id
    if address.press == Press.MENU:
        chosen, _, detail = values[0].partition(":")
        address = replace(address, press=Press(chosen), detail=detail)
    table = await room.table(address.table)
    desks.check_seat(table, user, address)
    try:
        if address.kind == Kind.MOVE and not address.prompt:
            await _take_back(interaction, address)
        else:
            await _press(interaction, await desks.at(room, table, address), address, values)
    except Spent:
        await _disarm(interaction)
        raise
    except Refusal:
        # The draft may have moved on while this press was being answered.
        if address.press != Press.TYPE:
            await _redraw_afresh(interaction, address)
        raise


async def act(interaction: Interaction, table: Table, text: str) -> None:
    """`/act`: add to the draft and read it back. A last word `confirm` sends it as well."""
    room = interaction.client.room
    desk = await desks.move(room, table, table.own_seat(interaction.user.id))
    *lines, last = typed.BREAK.split(text.rstrip("; \n"))
    sending = fitting.is_word(desk.decision, last, "confirm")
    orders = ";".join(lines) if sending else text
    if orders or not sending:
        try:
            draft = await asyncio.to_thread(fitting.add_text, desk.decision, desk.draft, orders)
        except Refusal as refusal:
            await _refuse(interaction, desk, refusal, text)
            return
        desk = await desks.revise(room, desk, draft, None)
    if sending and await _is_whole(interaction, desk):
        receipt = await referee.confirm(room, interaction.user.id, desk.address, None)
        await replies.tell(interaction, Post(table.heading(desk.address.seat), receipt))
        await parting.see_out(interaction.client, table)
        await _follow_on(interaction, desk.address)
    else:
        await show(interaction, desk)


async def show(interaction: Interaction, desk: Desk) -> None:
    """The prompt again, in a private reply."""
    post = await asyncio.to_thread(panel.post, desk)
    heading = desk.table.heading(desk.address.seat)
    await replies.tell(interaction, Post(heading, post.card, post.rows, post.chart), desk.table)


async def _press(
    interaction: Interaction, desk: Desk, address: DraftAddress, values: Sequence[str]
) -> None:
    room, table = interaction.client.room, desk.table
    if address.press == Press.TYPE:
        await interaction.response.send_modal(_modal(desk))
    elif address.press == Press.MAP:
        whole = maps.framed(table, address.seat, panel.chart(desk, Scope.WHOLE))
        await replies.tell(interaction, whole, table)
    elif address.press == Press.HAND:
        await _redraw(interaction, desk)
        await replies.tell_all(interaction, reports.hand(table, address.seat))
    elif address.press == Press.EXPLAIN:
        await replies.tell(interaction, await asyncio.to_thread(wording.explanation, desk))
    elif address.press == Press.ORDERS:
        if values:  # It was picked from the menu, which stays ticked until it is redrawn.
            await _redraw(interaction, desk)
        await show(interaction, await desks.standing_orders(room, table, address.seat))
    elif address.revision != desk.address.revision:
        await _redraw(interaction, desk)
        await _refuse(interaction, desk, Outdated(), _written(address, values))
    elif address.press == Press.CONFIRM:
        if await _is_whole(interaction, desk):
            user, shown_in = interaction.user.id, _shown_in(interaction)
            receipt = await referee.confirm(room, user, address, shown_in)
            await replies.rewrite(interaction, Post(card=receipt))
            await parting.see_out(interaction.client, table)
            if interaction.message and interaction.message.flags.ephemeral:
                await _follow_on(interaction, address)
    elif address.press == Press.UNDO and not desk.draft.earlier and address.kind == Kind.MOVE:
        await _take_back(interaction, address)
    else:
        await _edit(interaction, desk, address, values)


async def _edit(
    interaction: Interaction, desk: Desk, address: DraftAddress, values: Sequence[str]
) -> None:
    room = interaction.client.room
    try:
        if address.press == Press.SUGGEST:
            answer = await computer.think(room, desk.table, address.seat, address.revision)
            draft = desk.draft.suggesting(answer)
        else:
            draft = await asyncio.to_thread(_edited, desk, address, values)
    except Refusal as refusal:
        await _redraw(interaction, desk)
        await _refuse(interaction, desk, refusal, _written(address, values))
    else:
        await _redraw(interaction, await desks.revise(room, desk, draft, _shown_in(interaction)))


def _edited(desk: Desk, address: DraftAddress, values: Sequence[str]) -> Draft:
    decision, draft = desk.decision, desk.draft
    match address.press:
        case Press.PICK:
            return picking.pick(decision, draft, address.detail, values)
        case Press.BEGIN:
            return picking.begin(decision, draft, address.detail)
        case Press.DONE if draft.steps:
            return picking.done(decision, draft)
        case Press.BACK:
            return draft.at(*draft.steps[:-1])
        case Press.CANCEL:
            return draft.at()
        case Press.TYPED if draft.steps:
            return picking.pick_typed(decision, draft, values[0], desk.view)
        case Press.TYPED:
            return fitting.add_text(decision, draft, values[0])
        case Press.UNDO if draft.earlier:
            return draft.undone()
        case Press.CLEAR:
            return draft.holding(())
        case Press.MEND:
            for mend in draft.mends:
                if panel.mark(mend) == values[0]:
                    return fitting.add_order(decision, draft, mend)
    raise Outdated


async def _is_whole(interaction: Interaction, desk: Desk) -> bool:
    """If the draft cannot be confirmed as it stands, the player is told and offered its mends."""
    try:
        await asyncio.to_thread(desk.decision.read, desk.draft.orders)
    except Refusal as refusal:
        await _refuse(interaction, desk, refusal, "")
        return False
    return True


async def _follow_on(interaction: Interaction, address: DraftAddress) -> None:
    """With DMs closed, the rest of a sitting comes here. In the thread it would be counted."""
    room, seat = interaction.client.room, address.seat
    await interaction.client.catch_up(address.table)
    table = await room.table(address.table)
    if table.seat_of(interaction.user.id) == seat:
        shown = await missed.show(interaction, table, seat)
        if shown and seat in table.match.waiting:
            await show(interaction, await desks.move(room, table, seat))


async def _take_back(interaction: Interaction, address: DraftAddress) -> None:
    await referee.take_back(interaction.client.room, interaction.user.id, address)
    await _disarm(interaction)


async def _refuse(interaction: Interaction, desk: Desk, refusal: Refusal, text: str) -> None:
    """Name the fault, offer its mends, and hand typed text back so that it can be copied."""
    rows = []
    if refusal.mends:
        rows = panel.mends(await desks.note_mends(interaction.client.room, desk, refusal.mends))
    lines = [desk.table.heading(desk.address.seat), clip(plain(str(refusal)), 1500)]
    await replies.tell(interaction, Post("\n".join(lines), replies.echo(text), rows))


async def _redraw(interaction: Interaction, desk: Desk) -> None:
    post = await asyncio.to_thread(panel.post, desk)
    if interaction.message and interaction.message.flags.ephemeral:
        # A refusal whose mend is taken turns into the prompt, and loses its words.
        heading = desk.table.heading(desk.address.seat)
        post = Post(heading, post.card, post.rows, post.chart)
    await replies.rewrite(interaction, post, desk.table)


async def _redraw_afresh(interaction: Interaction, address: DraftAddress) -> None:
    room = interaction.client.room
    try:
        desk = await desks.at(room, await room.table(address.table), address)
    except Refusal:
        await _disarm(interaction)
    else:
        await _redraw(interaction, desk)


async def _disarm(interaction: Interaction) -> None:
    with suppress(discord.NotFound):
        await replies.rewrite(interaction, Post())


def _written(address: DraftAddress, values: Sequence[str]) -> str:
    return values[0] if address.press == Press.TYPED else ""


def _shown_in(interaction: Interaction) -> int | None:
    return interaction.message.id if interaction.message else None


def _modal(desk: Desk) -> discord.ui.Modal:
    """Asks for the part in hand, or at rest for whole orders."""
    decision, draft = desk.decision, desk.draft
    label, hint, begun = "Orders, one to a line", decision.example, ""
    if draft.steps:
        step = draft.steps[-1]
        shape = picking.shape_at(decision, draft, step)
        label, begun = shape.label, picking.names(shape, step.picked).replace(" →", "")
        offered = shape.offer(step.picked if isinstance(shape, Path) else ())
        hint = "Such as " + " or ".join(choice.label for choice in offered[:2])
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id=TEXT_FIELD,
        style=discord.TextStyle.paragraph,
        placeholder=clip(hint, MOST_ITEM_TEXT) or None,
        default=clip(begun, typed.MOST_CHARACTERS) or None,
        max_length=typed.MOST_CHARACTERS,
    )
    modal = discord.ui.Modal(
        title=clip(f"{desk.table.name} · {decision.title}", MOST_MODAL_LABEL),
        custom_id=desk.address.to(Press.TYPED),
    )
    modal.add_item(discord.ui.Label(text=clip(label, MOST_MODAL_LABEL), component=field))
    modal.stop()
    return modal
