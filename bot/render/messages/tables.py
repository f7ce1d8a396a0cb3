"""Sentences about seats, buy-ins and hands."""

from bot.render.language import N_, Phrase

SENTENCES: dict[str, Phrase] = {
    "seat.none": N_("You have no seat at this table. Press `Sit down` or use `/stud sit` to join."),
    "seat.night_over": N_("That night is over. `/session list` shows what is planned."),
    "seat.in_thread": N_("{done} Your table is in {channel:channel}."),
    "seat.in_new_thread": N_("{done} Your table is in a new thread."),
    "seat.elsewhere": N_("Your seat is in {channel:channel}."),
    "seat.away_anteing": N_(
        "You are sitting out. You still pay the antes, and check or fold. Press `I'm back` to play "
        "again."
    ),
    "seat.away_anteing_in_deal": N_(
        "You are sitting out, and give up this hand. You still pay the antes, and check or fold. "
        "Press `I'm back` to play again."
    ),
    "seat.away": N_(
        "You are sitting out. Press `I'm back` within {limit:duration} to keep your seat."
    ),
    "seat.away_in_deal": N_(
        "You are sitting out, and give up this hand: you check or fold. Press `I'm back` "
        "within {limit:duration} to keep your seat."
    ),
    "seat.off_list": N_("You are off the waiting list."),
    "seat.cashing_out": N_(
        "You check or fold for the rest of this hand. Then you leave, and your stack goes to your "
        "wallet."
    ),
    "seat.leaving": N_("You check or fold for the rest of this hand. Then you leave."),
    "seat.cashing_out_later": N_("You leave after this hand, and your stack goes to your wallet."),
    "seat.leaving_later": N_("You leave after this hand."),
    "seat.cashed_out": N_("You leave the table. {stack:chips} went to your wallet."),
    "seat.left": N_("You leave the table."),
    "seat.table_closing": N_(
        "This table closes after the hand. Open another then with `/stud open`."
    ),
    "seat.barred": N_(
        "The host took you off this table, so you cannot sit here unless they let you back."
    ),
    "seat.kicked": N_("The host took you off this table. You are cashed out after this hand."),
    "seat.waiting_already": N_(
        "You are already on the waiting list. `/stud leave` takes you off it."
    ),
    "seat.taken": N_("You sit down with {stack:chips}."),
    "seat.taken_for_next": N_("You sit down with {stack:chips}. You are in from the next hand."),
    "seat.list_full": N_("The table and its waiting list are full. Open another in a thread."),
    "seat.waiting": N_("The table is full. You are number {place} on the waiting list."),
    "seat.waiting_held": N_(
        "The free seats are held for a few minutes. You are number {place} on the waiting list."
    ),
    "seat.seated": N_("You already have a seat at this table."),
    "seat.not_away": N_("You are not sitting out, so you are dealt in as usual."),
    "seat.busted": N_("You already have a seat. Press `Rebuy` for more chips."),
    "seat.arrived": N_("You are in your seat. Good luck."),
    "seat.back": N_("Welcome back."),
    "table.unshown": N_(
        "I cannot post the table in {channel:channel} just now. Your chips are safe. If that "
        "lasts, an admin can find the cause with `/stud-admin check`."
    ),
    "ping.on": N_("I will ping you when a table opens in {channel:channel}."),
    "ping.off": N_("I will no longer ping you when a table opens in {channel:channel}."),
    "quiet.set": N_(
        "Your quiet hours are {start} to {end}, {zone:text} time. In them, this server's slow "
        "tables do not ping you, and your clock stands still."
    ),
    "quiet.none": N_("You have no quiet hours. To set some, give `start` and `end`."),
    "quiet.needs_hours": N_("Give both `start` and `end`, such as 23 and 7."),
    "quiet.needs_zone": N_("This server has no time zone. Give your own as `timezone`."),
    "quiet.too_long": N_(
        "Quiet hours last 1 to {most} hours a day. Use the 24-hour clock, such as 23 to 7."
    ),
    "quiet.set_and_off": N_("Give either new quiet hours or `off`, not both."),
    "buy_in.fixed": N_("Everybody buys in for {amount:chips} at this table."),
    "buy_in.bring_back": N_(
        "You left this table with {amount:chips}. Until {until:t}, you must bring at least that "
        "much back."
    ),
    "buy_in.out_of_chips": N_("You are out of chips, and this table has no rebuys."),
    "buy_in.not_busted": N_(
        "`Rebuy` is for players with no chips. To add some, use `/stud topup`."
    ),
    "buy_in.over_cap": N_(
        "Here, a player can buy in for {most:chips} in all. You can add {left:chips} more."
    ),
    "buy_in.no_rebuys": N_("This table has no rebuys or top-ups."),
    "buy_in.leaving": N_("You are about to be cashed out, so there is nothing to top up."),
    "buy_in.give_amount": N_(
        "You have {stack:chips} and the buy-in is {buy_in:chips}. Give an `amount` to go higher."
    ),
    "buy_in.capped": N_(
        "You have {stack:chips} and the buy-in is {buy_in:chips}. You cannot top up beyond that."
    ),
    "buy_in.due": N_("Up to {amount:chips} will be added to your stack after this hand."),
    "buy_in.added": N_("You add {amount:chips} and have {stack:chips}."),
    "deal.over": N_("Hand {number:id} is over. That click cost you nothing."),
    "deal.old": N_("Hand {number:id} is over. `/stud table` shows the one in play."),
    "deal.old_no_table": N_("Hand {number:id} is over. `/stud open` opens a table."),
    "deal.none": N_("No cards have been dealt here. `/stud table` shows what is going on."),
    "deal.moved_on": N_(
        "The table moved on before that click landed, so it did nothing. Look again."
    ),
    "deal.turn_of": N_("It is not your turn. It is {user:user}'s turn."),
    "deal.not_your_turn": N_("It is not your turn."),
    "deal.not_offered": N_("You cannot do that now. Use the buttons on the table."),
    "deal.wait_for_next": N_("You are not in this hand. Wait for the next one."),
    "deal.join_next": N_("You are not in this hand. Press `Sit down` to join the next one."),
    "deal.only_watch": N_("You are not in this hand. You are welcome to watch."),
    "deal.all_in": N_("You are all-in. Good luck."),
    "bet.out_of_range": N_("The total must be between {least:chips} and {most:chips}."),
    "bet.nothing_to_multiply": N_(
        "There is no bet to multiply. Give a number, or a share such as `half pot`."
    ),
    "choice.too_late": N_("It is too late to pick: the next game has begun."),
    "choice.nobody": N_("No game can be picked until the table deals again."),
    "choice.not_yours": N_("{name:text} picks the next game."),
    "ahead.whole_stack": N_(
        "A call costs your whole stack of {price:chips}. Decide on your turn, with the buttons "
        "on the table."
    ),
    "ahead.price_changed": N_(
        "The price has changed, so I have not set that move. Look at the table again."
    ),
    "ahead.round_over": N_(
        "That round is over, so I have not set that move. Press `My card` again."
    ),
    "ahead.costs_more": N_("A call already costs {price:chips}, so I have not set that move."),
    "ahead.no_decisions": N_("You have no more decisions to make in this hand."),
    "ahead.new_round": N_(
        "A new round began as you clicked, so I have not set that move. Look at the new cards."
    ),
    "ahead.must_open": N_("Your up-card must bring in, or bet. Use the buttons on the table."),
    "ahead.bring_in": N_(
        "The first round has a bring-in, so you cannot check. Fold, call or raise."
    ),
    "ahead.bet_to_you": N_("There is a bet to you, so you cannot check. Fold, call or raise."),
    "ahead.leaving": N_(
        "You are leaving, so you check or fold. To stay and play on, use `/stud sit`."
    ),
    "show.too_late": N_("Hand {number:id} has been cleared away, so it is too late to show."),
    "show.not_yours": N_("You can show your cards only after a hand in which you did not fold."),
    "show.already": N_("Your hand is already face up."),
}
