"""Two people at one table of Bomber Command, and ways to see what they see."""

from bot import referee
from bot.demo.person import Person
from bot.prompts import desk
from db import tables
from games.core import typed

GAME = "bomber-command"
BRITISH, GERMAN = "british", "german"


def words(message):
    """All the text of a message, with Discord's escapes taken out."""
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description, embed.footer.text]
    return "\n".join(filter(None, parts)).replace("\\", "")


def answers(result):
    """The new messages that an interaction was answered with. Each must be private."""
    assert result.acknowledged
    new = [result.response] if result.response and result.ephemeral else []
    new += result.followups
    assert all(message.ephemeral for message in new)
    return new


def said(result):
    return "\n".join(map(words, answers(result)))


def pings(messages):
    return [each for each in messages if not each.flags.suppress_notifications]


def close_dms(stage, person, times=1):
    path = f"/channels/{person.user.dm_channel.id}/messages"
    stage.env.inject_error("POST", path, status=403, code=50007, times=times)


class Duel:
    def __init__(self, stage, people, thread, number):
        self.stage, self.people, self.thread, self.number = stage, people, thread, number

    @classmethod
    async def opened(cls, stage, british, **options):
        await british.command("game new", stage.channel, game=GAME, **options)
        thread = stage.channel.threads[-1]
        number = await tables.in_thread(stage.room.pool, thread.id)
        return cls(stage, {options.get("side", BRITISH): british}, thread, number)

    @classmethod
    async def begun(cls, stage, british=None, german=None, **options):
        duel = await cls.opened(stage, british or Person(stage, "Ada"), **options)
        duel.people[GERMAN] = german or Person(stage, "Ben")
        await duel.german.press(duel.posts[0], "Join as German")
        return duel

    @property
    def british(self):
        return self.people[BRITISH]

    @property
    def german(self):
        return self.people[GERMAN]

    @property
    def posts(self):
        return [each for each in self.stage.messages(self.thread) if not each.ephemeral]

    def prompt(self, seat):
        """The one DM that waits for this seat's answer at this table."""
        heading = f"**Berlin {self.number} · "
        [prompt] = [
            each for each in self.people[seat].prompts() if each.content.startswith(heading)
        ]
        return prompt

    async def table(self):
        return await self.stage.room.table(self.number)

    async def save(self):
        return (await self.table()).row.save

    async def desk(self, seat):
        return await desk.move(self.stage.room, await self.table(), seat)

    async def spelled(self, seat):
        asked = await self.desk(seat)
        return typed.spell(asked.decision, asked.draft.orders)

    async def confirm(self, seat):
        prompt = self.prompt(seat)
        result = await self.people[seat].press(prompt, "Confirm")
        assert not answers(result), said(result)
        assert not prompt.components

    async def until(self, reached):
        """Confirm suggestions up to the first prompt whose view is as wanted, and give its seat.

        This goes straight to the referee, so that the prompts on the way are never drawn.
        """
        room = self.stage.room
        while waiting := (table := await self.table()).match.waiting:
            for seat in waiting:
                if reached(table.match.view(seat)):
                    await self.stage.client.catch_up()
                    return seat
            address = (await desk.move(room, table, waiting[0])).address
            await referee.confirm(room, self.people[waiting[0]].user.id, address, None)
        raise AssertionError("the game ended first")

    async def until_asked(self, kind):
        return await self.until(lambda view: view.ask.kind == kind)
