"""One to four people at a table of Convoy."""

from bot import referee
from bot.demo.person import Person, buttons
from bot.prompts import desk
from db import tables
from tests.e2e.duel import Duel, answers, said

NAMES = ("Ada", "Ben", "Cleo", "Dev")


class Party(Duel):
    @classmethod
    async def opened(cls, stage, opener=None, **options):
        opener, known = opener or Person(stage, NAMES[0]), len(stage.channel.threads)
        reply = said(await opener.command("game new", stage.channel, game="convoy", **options))
        assert " is in " in reply, reply
        return await cls.at(stage, stage.channel.threads[known], opener)

    @classmethod
    async def at(cls, stage, thread, *people):
        party = cls(stage, {}, thread, await tables.in_thread(stage.room.pool, thread.id))
        table = await party.table()
        party.people = {table.seat_of(person.user.id): person for person in people}
        return party

    @classmethod
    async def begun(cls, stage, *people, **options):
        party = await cls.opened(stage, *people[:1], **options)
        table = await party.table()
        free = [seat for seat in table.seating if table.seats[seat].free]
        for at, seat in enumerate(free, 1):
            party.people[seat] = people[at] if people else Person(stage, NAMES[at])
            await party.people[seat].press(party.posts[0], f"Join as {seat.title()}")
        return party

    def prompt(self, seat):
        [prompt] = self.prompts(seat)
        return prompt

    def prompts(self, seat):
        found = self.people[seat].prompts()
        return [it for it in found if it.content.partition(" · ")[0].endswith(f" {self.number}")]

    def offering(self, label):
        """The thread's last message with that button."""
        return [each for each in self.posts if label in buttons(each)][-1]

    async def due(self, seat):
        """How long the seat has."""
        return (await self.table()).sittings[seat].due_at - self.stage.now

    async def command(self, seat, name, /, **options):
        return said(await self.people[seat].command(name, self.thread, **options))

    async def ask_and_press(self, seat, name, label):
        person = self.people[seat]
        [question] = answers(await person.command(name, self.thread))
        return await person.press(question, label)

    async def agree(self, what, **options):
        """The first player proposes, and each of the others presses Agree."""
        first, *rest = self.people
        await self.command(first, "propose", what=what, **options)
        for seat in rest:
            await self.people[seat].press(self.people[seat].dms[-1], "Agree")

    async def move(self, *seats):
        """Confirm a prompt for each, straight through the referee."""
        room = self.stage.room
        for seat in seats:
            address = (await desk.move(room, await self.table(), seat)).address
            await referee.confirm(room, self.people[seat].user.id, address, None)
        await self.stage.client.catch_up()

    async def play(self, until=lambda table: False):
        while (table := await self.table()).match.waiting and not until(table):
            await self.move(table.match.waiting[0])
