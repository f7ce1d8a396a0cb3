BEGIN TRANSACTION;
CREATE TABLE accounts (
    id        INTEGER PRIMARY KEY,
    guild_id  INTEGER NOT NULL,
    kind      TEXT NOT NULL,
    member_id INTEGER NOT NULL,  -- 0 where it is nobody's
    holder_id INTEGER NOT NULL,  -- the table or tournament, or 0
    balance   INTEGER NOT NULL DEFAULT 0 CHECK (balance >= 0 OR kind = 'bank'),
    UNIQUE (guild_id, kind, member_id, holder_id)
) STRICT;
INSERT INTO "accounts" VALUES(1,1456074695639040000,'bank',0,0,-2000000);
INSERT INTO "accounts" VALUES(2,1456074695639040000,'wallet',1,0,100000);
INSERT INTO "accounts" VALUES(3,1456074695639040000,'wallet',2,0,95000);
INSERT INTO "accounts" VALUES(4,1456074695639040000,'wallet',3,0,95000);
INSERT INTO "accounts" VALUES(5,1456074695639040000,'wallet',4,0,103000);
INSERT INTO "accounts" VALUES(6,1456074695639040000,'wallet',5,0,95000);
INSERT INTO "accounts" VALUES(7,1456074695639040000,'prizes',0,3,0);
INSERT INTO "accounts" VALUES(8,1456074695639040000,'prizes',0,6,0);
INSERT INTO "accounts" VALUES(9,1456074695639040000,'wallet',6,0,100000);
INSERT INTO "accounts" VALUES(10,1456074695639040000,'wallet',7,0,100000);
INSERT INTO "accounts" VALUES(11,1456074695639040000,'wallet',8,0,90000);
INSERT INTO "accounts" VALUES(12,1456074695639040000,'wallet',9,0,90000);
INSERT INTO "accounts" VALUES(13,1456074695639040000,'wallet',10,0,90000);
INSERT INTO "accounts" VALUES(14,1456074695639040000,'wallet',11,0,100000);
INSERT INTO "accounts" VALUES(15,1456074695639040000,'wallet',12,0,97000);
INSERT INTO "accounts" VALUES(16,1456074695639040000,'wallet',13,0,100000);
INSERT INTO "accounts" VALUES(17,1456074695639040000,'wallet',14,0,94000);
INSERT INTO "accounts" VALUES(18,1456074695639040000,'wallet',15,0,90000);
INSERT INTO "accounts" VALUES(19,1456074695639040000,'wallet',16,0,90000);
INSERT INTO "accounts" VALUES(20,1456074695639040000,'wallet',17,0,97000);
INSERT INTO "accounts" VALUES(21,1456074695639040000,'wallet',18,0,97000);
INSERT INTO "accounts" VALUES(22,1456074695639040000,'stack',10,22,10000);
INSERT INTO "accounts" VALUES(23,1456074695639040000,'wallet',19,0,90000);
INSERT INTO "accounts" VALUES(24,1456074695639040000,'stack',19,22,10000);
INSERT INTO "accounts" VALUES(25,1456074695639040000,'prizes',0,23,6000);
INSERT INTO "accounts" VALUES(26,1456074695639040000,'prizes',0,25,6000);
INSERT INTO "accounts" VALUES(27,1456074695639040000,'stack',15,26,10000);
INSERT INTO "accounts" VALUES(28,1456074695639040000,'stack',16,26,10000);
INSERT INTO "accounts" VALUES(29,1456074695639040000,'prizes',0,27,12000);
INSERT INTO "accounts" VALUES(30,1456074695639040000,'prizes',0,29,6000);
INSERT INTO "accounts" VALUES(31,1456074695639040000,'wallet',20,0,97000);
INSERT INTO "accounts" VALUES(32,1456074695639040000,'stack',8,30,10200);
INSERT INTO "accounts" VALUES(33,1456074695639040000,'stack',9,30,9800);
INSERT INTO "accounts" VALUES(34,1456074695639040000,'pot',0,0,0);
CREATE TABLE bans (
    guild_id INTEGER NOT NULL,
    mark     TEXT NOT NULL,
    until    REAL,  -- NULL: until it is lifted
    reason   TEXT NOT NULL,
    PRIMARY KEY (guild_id, mark)
) STRICT, WITHOUT ROWID;
INSERT INTO "bans" VALUES(1456074695639040000,'443d653872c0f46ad37404d7d88b097da34d6021df99fa3a624ee7da0fd9c1da',1770573600.561,'abuse');
CREATE TABLE carried (
    night_id  INTEGER NOT NULL,
    member_id INTEGER NOT NULL REFERENCES members,
    amount    INTEGER NOT NULL,
    PRIMARY KEY (night_id, member_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE corrections (
    league_id INTEGER NOT NULL REFERENCES leagues,
    number    INTEGER NOT NULL,  -- from 1 in each league
    guild_id  INTEGER NOT NULL,
    kind      TEXT NOT NULL,     -- adjust, void or remove
    member_id INTEGER REFERENCES members,
    night_id  INTEGER REFERENCES nights,
    amount    INTEGER NOT NULL,
    reason    TEXT NOT NULL,
    actor_id  INTEGER NOT NULL REFERENCES members,
    at        REAL NOT NULL,
    request   INTEGER NOT NULL,  -- so that a command which arrives twice acts once
    undone    INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (league_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "corrections" VALUES(1,1,1456074695639040000,'adjust',3,NULL,500,'dealt the cards',1,1767981600.011,1459245337850937344,0);
INSERT INTO "corrections" VALUES(1,2,1456074695639040000,'void',NULL,2,0,'a trial night',1,1767981600.011,1459245337850937347,0);
INSERT INTO "corrections" VALUES(1,3,1456074695639040000,'remove',5,NULL,0,'moved away',1,1767981600.011,1459245337850937351,0);
INSERT INTO "corrections" VALUES(1,4,1456074695639040000,'adjust',4,NULL,5000,'a slip',1,1767981600.011,1459245337850937354,1);
CREATE TABLE deals (
    id         INTEGER PRIMARY KEY,
    guild_id   INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    kind       TEXT NOT NULL,  -- cash, practice or tournament
    table_id   INTEGER NOT NULL,
    night_id   INTEGER,
    rules      TEXT NOT NULL,
    deck       BLOB NOT NULL,
    secret     BLOB NOT NULL,  -- salts the seal
    seal       TEXT NOT NULL,
    actions    TEXT NOT NULL,
    result     TEXT NOT NULL,
    pot        INTEGER NOT NULL,
    started_at REAL NOT NULL,
    ended_at   REAL NOT NULL,
    checksum   INTEGER NOT NULL, channel_id INTEGER, unchosen TEXT,  -- of the row, and of who sat where with what
    UNIQUE (guild_id, number)
) STRICT;
INSERT INTO "deals" VALUES(1,1456074695639040000,1,'tournament',4,2,'{"profile":"home","ante":5000,"bring_in":5000,"small_bet":10000,"big_bet":20000,"spread":false,"rake":[],"game":"classic","limit":"none"}',X'33060522012B2F042425082903001B1C2A0C2E0A31180B1E2D023026211F12231A20132714280D0E32101911161D15070F172C09',X'6A46BBE913BE80FC71D32B3D7C4A52040016110EF15626E1083F0CCE55FF6CAE','7737289ffe99fc212c6b044a8c6e885802276ebbf9faac99f91d089b09648635','[["cbr",995000],["cc",0],["cc",0],["cc",0]]','[[0,0,4000000,0],[[4000000,[0,1,2,3],0,[[2,4000000]]]],null,[0,1,2,3],[0,1,2,3]]',4000000,1767297600.0,1767297605.501,208981950,1456074695639040028,NULL);
INSERT INTO "deals" VALUES(2,1456074695639040000,2,'tournament',7,5,'{"profile":"home","ante":5000,"bring_in":5000,"small_bet":10000,"big_bet":20000,"spread":false,"rake":[],"game":"classic","limit":"none"}',X'0B2D270D19062C2E030C251023222933262F1231321D200E011B240217081A00212B1F07092A11041C151E1814280A30130F0516',X'B209C666C7BE31EC46C7868096807C3B6ACDE02DE8762F8B7ED7B8F2A8AB0480','423ed188aab1bd837437837f69bba7e074415aa913f3a8bb41e5ce18b3e87804','[["cbr",995000],["cc",0],["cc",0],["cc",0]]','[[0,0,0,4000000],[[4000000,[0,1,2,3],0,[[3,4000000]]]],null,[1,2,3,0],[1,2,3,0]]',4000000,1767902400.0,1767902405.501,478839747,1456074695639040028,NULL);
INSERT INTO "deals" VALUES(3,1456074695639040000,5,'tournament',28,NULL,'{"profile":"home","ante":5000,"bring_in":5000,"small_bet":10000,"big_bet":20000,"spread":false,"rake":[],"game":"classic","limit":"none"}',X'0626270D213217301E222007090B122E18280503101416311A1F0E0C08291324232D2C2B1D0025020A19152F012A0F1C1133041B',X'1AA4937AF6C931FFC3A92A79F9B666EB17C8DF77A9D7BD77A893A898A3F7CB2B','31e8f38ca3fc93e0fc23548baadf17e72b094c47807067198a18f5203b10e700','[["pb",0],["cc",0],["cc",0],["cc",0],["cc",0],["cc",0],["cc",0],["cc",0],["cc",0],["cc",0],["cc",0],["cc",0],["cc",0],["cc",0],["cc",0],["cc",0]]','[[990000,990000,990000,1030000],[[40000,[0,1,2,3],0,[[3,40000]]]],null,[3,0,1,2],[3,0,1,2]]',40000,1767988801.061,1767988807.081,2816311025,1456074695639040035,NULL);
INSERT INTO "deals" VALUES(4,1456074695639040000,8,'cash',30,NULL,'{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"fixed"}',X'1D0B24232E181706022B261F1114320A0D1E1A2F13272C150429070F190E12003001251C2A202810212D03080531220C09161B33',X'AD58F79FCCA9CF16E3A7580BC4F696A176288E638B20DCBEED7B6E9ACAFD2789','f85c801dc4a166d62907ceee3d1dac7c58d125f06ee60399a9d1930582d445fe','[["pb",0],["cc",0],["cc",0],["cc",0],["cc",0],["cc",0],["cc",0],["cc",0]]','[[10200,9800],[[400,[0,1],0,[[0,400]]]],null,[0,1],[0,1]]',400,1767988813.121,1767988813.251,2483775141,1456074695639040037,NULL);
CREATE TABLE entries (
    id           INTEGER PRIMARY KEY,
    guild_id     INTEGER NOT NULL,
    number       INTEGER NOT NULL,  -- from 1 in each server, with no gaps
    key          TEXT NOT NULL,     -- derived from the cause, so that a retry posts nothing twice
    source       INTEGER NOT NULL REFERENCES accounts,
    target       INTEGER NOT NULL REFERENCES accounts CHECK (target != source),
    amount       INTEGER NOT NULL CHECK (amount > 0),
    reason       TEXT NOT NULL,
    at           REAL NOT NULL,
    source_after INTEGER NOT NULL,
    target_after INTEGER NOT NULL,
    memo         INTEGER,           -- the first entry of its memo
    checksum     INTEGER NOT NULL,  -- lets the audit tell an edited row from its neighbours
    UNIQUE (guild_id, number),
    UNIQUE (guild_id, key)
) STRICT;
INSERT INTO "entries" VALUES(1,1456074695639040000,1,'start:1',1,2,100000,'starting chips',1767225660.0,-100000,100000,NULL,3037786924);
INSERT INTO "entries" VALUES(2,1456074695639040000,2,'start:2',1,3,100000,'starting chips',1767225660.0,-200000,100000,NULL,3848539813);
INSERT INTO "entries" VALUES(3,1456074695639040000,3,'start:3',1,4,100000,'starting chips',1767225660.01,-300000,100000,NULL,4095380751);
INSERT INTO "entries" VALUES(4,1456074695639040000,4,'start:4',1,5,100000,'starting chips',1767225660.02,-400000,100000,NULL,2885208588);
INSERT INTO "entries" VALUES(5,1456074695639040000,5,'start:5',1,6,100000,'starting chips',1767225660.03,-500000,100000,NULL,892696382);
INSERT INTO "entries" VALUES(6,1456074695639040000,6,'tournament:3:1',3,7,1000,'entry fee',1767297600.0,99000,1000,NULL,1238189343);
INSERT INTO "entries" VALUES(7,1456074695639040000,7,'tournament:3:2',4,7,1000,'entry fee',1767297600.0,99000,2000,NULL,249706161);
INSERT INTO "entries" VALUES(8,1456074695639040000,8,'tournament:3:3',5,7,1000,'entry fee',1767297600.0,99000,3000,NULL,457470753);
INSERT INTO "entries" VALUES(9,1456074695639040000,9,'tournament:3:4',6,7,1000,'entry fee',1767297600.0,99000,4000,NULL,4004439231);
INSERT INTO "entries" VALUES(10,1456074695639040000,10,'prize:3:4',7,5,4000,'prize',1767297605.501,0,103000,NULL,2050546193);
INSERT INTO "entries" VALUES(11,1456074695639040000,11,'tournament:6:1',3,8,1000,'entry fee',1767902400.0,98000,1000,NULL,2280266028);
INSERT INTO "entries" VALUES(12,1456074695639040000,12,'tournament:6:2',4,8,1000,'entry fee',1767902400.0,98000,2000,NULL,308109664);
INSERT INTO "entries" VALUES(13,1456074695639040000,13,'tournament:6:3',5,8,1000,'entry fee',1767902400.0,102000,3000,NULL,1470111133);
INSERT INTO "entries" VALUES(14,1456074695639040000,14,'tournament:6:4',6,8,1000,'entry fee',1767902400.0,98000,4000,NULL,244551780);
INSERT INTO "entries" VALUES(15,1456074695639040000,15,'prize:6:4',8,5,4000,'prize',1767902405.501,0,106000,NULL,3698077959);
INSERT INTO "entries" VALUES(16,1456074695639040000,16,'start:6',1,9,100000,'starting chips',1767981600.201,-600000,100000,NULL,1982587248);
INSERT INTO "entries" VALUES(17,1456074695639040000,17,'start:7',1,10,100000,'starting chips',1767981600.211,-700000,100000,NULL,1437584920);
INSERT INTO "entries" VALUES(18,1456074695639040000,18,'start:8',1,11,100000,'starting chips',1767981600.221,-800000,100000,NULL,1199237950);
INSERT INTO "entries" VALUES(19,1456074695639040000,19,'start:9',1,12,100000,'starting chips',1767981600.396,-900000,100000,NULL,494772646);
INSERT INTO "entries" VALUES(20,1456074695639040000,20,'start:10',1,13,100000,'starting chips',1767981600.406,-1000000,100000,NULL,3352809062);
INSERT INTO "entries" VALUES(21,1456074695639040000,21,'start:11',1,14,100000,'starting chips',1767981600.541,-1100000,100000,NULL,3632572647);
INSERT INTO "entries" VALUES(22,1456074695639040000,22,'start:12',1,15,100000,'starting chips',1767981600.551,-1200000,100000,NULL,3102622145);
INSERT INTO "entries" VALUES(23,1456074695639040000,23,'start:13',1,16,100000,'starting chips',1767981600.561,-1300000,100000,NULL,4256113135);
INSERT INTO "entries" VALUES(24,1456074695639040000,24,'start:14',1,17,100000,'starting chips',1767981600.646,-1400000,100000,NULL,663295229);
INSERT INTO "entries" VALUES(25,1456074695639040000,25,'start:15',1,18,100000,'starting chips',1767981600.681,-1500000,100000,NULL,71664112);
INSERT INTO "entries" VALUES(26,1456074695639040000,26,'start:16',1,19,100000,'starting chips',1767981600.691,-1600000,100000,NULL,1680828630);
INSERT INTO "entries" VALUES(27,1456074695639040000,27,'start:17',1,20,100000,'starting chips',1767981600.776,-1700000,100000,NULL,1071685897);
INSERT INTO "entries" VALUES(28,1456074695639040000,28,'start:18',1,21,100000,'starting chips',1767981600.786,-1800000,100000,NULL,2691141288);
INSERT INTO "entries" VALUES(29,1456074695639040000,29,'table:22:1',13,22,10000,'buy-in',1767981600.796,90000,10000,NULL,48360010);
INSERT INTO "entries" VALUES(30,1456074695639040000,30,'start:19',1,23,100000,'starting chips',1767981600.806,-1900000,100000,NULL,2897621561);
INSERT INTO "entries" VALUES(31,1456074695639040000,31,'table:22:2',23,24,10000,'buy-in',1767981600.806,90000,10000,NULL,1121050493);
INSERT INTO "entries" VALUES(32,1456074695639040000,32,'tournament:23:1',20,25,3000,'entry fee',1767988800.0,97000,3000,NULL,1348591684);
INSERT INTO "entries" VALUES(33,1456074695639040000,33,'tournament:23:2',21,25,3000,'entry fee',1767988800.0,97000,6000,NULL,3599450939);
INSERT INTO "entries" VALUES(34,1456074695639040000,34,'tournament:25:1',15,26,3000,'entry fee',1767988800.0,97000,3000,NULL,2276220688);
INSERT INTO "entries" VALUES(35,1456074695639040000,35,'tournament:25:2',17,26,3000,'entry fee',1767988800.0,97000,6000,NULL,3537756308);
INSERT INTO "entries" VALUES(36,1456074695639040000,36,'table:26:1',18,27,10000,'buy-in',1767988801.001,90000,10000,NULL,3221605615);
INSERT INTO "entries" VALUES(37,1456074695639040000,37,'table:26:2',19,28,10000,'buy-in',1767988801.011,90000,10000,NULL,546372365);
INSERT INTO "entries" VALUES(38,1456074695639040000,38,'tournament:27:1',3,29,3000,'entry fee',1767988801.021,95000,3000,NULL,2778120289);
INSERT INTO "entries" VALUES(39,1456074695639040000,39,'tournament:27:2',4,29,3000,'entry fee',1767988801.031,95000,6000,NULL,1054427067);
INSERT INTO "entries" VALUES(40,1456074695639040000,40,'tournament:27:3',5,29,3000,'entry fee',1767988801.041,103000,9000,NULL,3552908101);
INSERT INTO "entries" VALUES(41,1456074695639040000,41,'tournament:27:4',6,29,3000,'entry fee',1767988801.051,95000,12000,NULL,3187503466);
INSERT INTO "entries" VALUES(42,1456074695639040000,42,'tournament:29:1',17,30,3000,'entry fee',1767988813.081,94000,3000,NULL,455328472);
INSERT INTO "entries" VALUES(43,1456074695639040000,43,'start:20',1,31,100000,'starting chips',1767988813.091,-2000000,100000,NULL,3204612428);
INSERT INTO "entries" VALUES(44,1456074695639040000,44,'tournament:29:2',31,30,3000,'entry fee',1767988813.091,97000,6000,NULL,2315748158);
INSERT INTO "entries" VALUES(45,1456074695639040000,45,'table:30:1',11,32,10000,'buy-in',1767988813.101,90000,10000,NULL,2722547634);
INSERT INTO "entries" VALUES(46,1456074695639040000,46,'table:30:2',12,33,10000,'buy-in',1767988813.111,90000,10000,NULL,3892746428);
INSERT INTO "entries" VALUES(47,1456074695639040000,47,'deal:8:1',33,34,200,'deal',1767988813.251,9800,200,NULL,2776838353);
INSERT INTO "entries" VALUES(48,1456074695639040000,48,'deal:8:0',34,32,200,'deal',1767988813.251,0,10200,NULL,3552046636);
CREATE TABLE erased_players (
    mark      TEXT NOT NULL,
    league_id INTEGER NOT NULL REFERENCES leagues,
    guild_id  INTEGER NOT NULL,
    PRIMARY KEY (mark, league_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE erasures (
    mark        BLOB PRIMARY KEY,  -- a hash of the server's id and the user's
    refilled_on TEXT               -- the day of erasing, if its refill was already taken
, guild_id INTEGER) STRICT, WITHOUT ROWID;
CREATE TABLE hands (
    deal_id   INTEGER NOT NULL REFERENCES deals,
    seat      INTEGER NOT NULL,
    member_id INTEGER REFERENCES members,
    computer  TEXT,              -- a computer player's name, in place of a member
    stack     INTEGER NOT NULL,  -- at the start
    net       INTEGER NOT NULL,
    cards     INTEGER NOT NULL,  -- how many were dealt to it, 2 to 5
    showdown  INTEGER NOT NULL,
    won       INTEGER NOT NULL,
    shown     INTEGER,           -- its strength, if it was shown by the rules or by choice
    nth       INTEGER,           -- the member's cash deals so far
    running   INTEGER,           -- and their net over those
    PRIMARY KEY (deal_id, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO "hands" VALUES(1,0,3,NULL,1000000,-1000000,5,1,0,1170336,0,0);
INSERT INTO "hands" VALUES(1,1,2,NULL,1000000,-1000000,5,1,0,762913,0,0);
INSERT INTO "hands" VALUES(1,2,4,NULL,1000000,3000000,5,1,1,1864480,0,0);
INSERT INTO "hands" VALUES(1,3,5,NULL,1000000,-1000000,5,1,0,759858,0,0);
INSERT INTO "hands" VALUES(2,0,2,NULL,1000000,-1000000,5,1,0,694065,0,0);
INSERT INTO "hands" VALUES(2,1,5,NULL,1000000,-1000000,5,1,0,1872928,0,0);
INSERT INTO "hands" VALUES(2,2,3,NULL,1000000,-1000000,5,1,0,1755984,0,0);
INSERT INTO "hands" VALUES(2,3,4,NULL,1000000,3000000,5,1,1,1951040,0,0);
INSERT INTO "hands" VALUES(3,0,3,NULL,1000000,-10000,5,1,0,624434,0,0);
INSERT INTO "hands" VALUES(3,1,5,NULL,1000000,-10000,5,1,0,899731,0,0);
INSERT INTO "hands" VALUES(3,2,2,NULL,1000000,-10000,5,1,0,693842,0,0);
INSERT INTO "hands" VALUES(3,3,4,NULL,1000000,30000,5,1,1,902177,0,0);
INSERT INTO "hands" VALUES(4,0,8,NULL,10000,200,5,1,1,829537,1,200);
INSERT INTO "hands" VALUES(4,1,9,NULL,10000,-200,5,1,0,759602,1,-200);
CREATE TABLE installs (
    guild_id       INTEGER PRIMARY KEY,
    application_id INTEGER NOT NULL,
    removed_at     REAL
) STRICT;
INSERT INTO "installs" VALUES(1456074443980800007,1456074443980800000,NULL);
INSERT INTO "installs" VALUES(1456074695639040000,1456074443980800000,NULL);
CREATE TABLE league_nights (
    turn      INTEGER PRIMARY KEY,  -- the order in which they were counted
    night_id  INTEGER NOT NULL UNIQUE REFERENCES nights,
    league_id INTEGER NOT NULL REFERENCES leagues,
    guild_id  INTEGER NOT NULL,
    final     INTEGER NOT NULL      -- a final is no week, and scores nothing
) STRICT;
INSERT INTO "league_nights" VALUES(1,2,1,1456074695639040000,0);
INSERT INTO "league_nights" VALUES(2,5,1,1456074695639040000,0);
CREATE TABLE leagues (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: buttons keep it
    guild_id    INTEGER NOT NULL,
    season      INTEGER,                      -- its number, if it is one
    name        TEXT NOT NULL DEFAULT '',
    scoring     TEXT NOT NULL DEFAULT 'chips',
    nights      INTEGER,                      -- it ends after so many
    best        INTEGER,                      -- only so many of a player's nights count
    host_id     INTEGER REFERENCES members,
    channel_id  INTEGER,                      -- where it was last scheduled
    zone        TEXT,                         -- and in which time zone
    open        INTEGER NOT NULL DEFAULT 1,
    after_entry INTEGER NOT NULL DEFAULT 0,   -- places a gift in its season
    UNIQUE (guild_id, season)
) STRICT;
INSERT INTO "leagues" VALUES(1,1456074695639040000,NULL,'Spring','points',3,2,1,1456074695639040028,'Europe/London',1,0);
CREATE TABLE lessons (
    member_id INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    lesson    TEXT NOT NULL,
    PRIMARY KEY (member_id, lesson)
) STRICT, WITHOUT ROWID;
INSERT INTO "lessons" VALUES(7,'bring_in');
CREATE TABLE members (
    id       INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id  INTEGER,
    name     TEXT NOT NULL,
    username TEXT NOT NULL,
    UNIQUE (guild_id, user_id)
) STRICT;
INSERT INTO "members" VALUES(1,1456074695639040000,1456074695639040017,'Olive','Olive');
INSERT INTO "members" VALUES(2,1456074695639040000,1456074695639040004,'Alice','Alice');
INSERT INTO "members" VALUES(3,1456074695639040000,1456074695639040005,'Bob','Bob');
INSERT INTO "members" VALUES(4,1456074695639040000,1456074695639040006,'Carol','Carol');
INSERT INTO "members" VALUES(5,1456074695639040000,1456074695639040007,'Dave','Dave');
INSERT INTO "members" VALUES(6,1456074695639040000,1456074695639040008,'Erin','Erin');
INSERT INTO "members" VALUES(7,1456074695639040000,1456074695639040009,'Frank','Frank');
INSERT INTO "members" VALUES(8,1456074695639040000,1456074695639040010,'Grace','Grace');
INSERT INTO "members" VALUES(9,1456074695639040000,1456074695639040011,'Heidi','Heidi');
INSERT INTO "members" VALUES(10,1456074695639040000,1456074695639040012,'Ivan','Ivan');
INSERT INTO "members" VALUES(11,1456074695639040000,1456074695639040023,'Pia','Pia');
INSERT INTO "members" VALUES(12,1456074695639040000,1456074695639040024,'Quinn','Quinn');
INSERT INTO "members" VALUES(13,1456074695639040000,1456074695639040014,'Admin','Admin');
INSERT INTO "members" VALUES(14,1456074695639040000,1456074695639040025,'Rosa','Rosa');
INSERT INTO "members" VALUES(15,1456074695639040000,1456074695639040019,'Ken','Ken');
INSERT INTO "members" VALUES(16,1456074695639040000,1456074695639040020,'Lena','Lena');
INSERT INTO "members" VALUES(17,1456074695639040000,1456074695639040021,'Mike','Mike');
INSERT INTO "members" VALUES(18,1456074695639040000,1456074695639040022,'Nina','Nina');
INSERT INTO "members" VALUES(19,1456074695639040000,1456074695639040018,'Judy','Judy');
INSERT INTO "members" VALUES(20,1456074695639040000,1456074695639040026,'Sam','Sam');
CREATE TABLE memos (
    guild_id INTEGER NOT NULL,
    first    INTEGER NOT NULL,
    last     INTEGER NOT NULL,
    reason   TEXT NOT NULL,
    actor_id INTEGER NOT NULL REFERENCES members,
    note     TEXT NOT NULL, everyone INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, first)
) STRICT, WITHOUT ROWID;
CREATE TABLE nights (
    id         INTEGER PRIMARY KEY,  -- the id that its record had
    guild_id   INTEGER NOT NULL,
    name       TEXT NOT NULL,
    starts_at  REAL NOT NULL,
    day        TEXT NOT NULL,        -- in the session's own zone, as 2027-03-05
    tournament INTEGER NOT NULL,
    winner_id  INTEGER REFERENCES members  -- of a tournament that was played to its end
, channel_id INTEGER) STRICT;
INSERT INTO "nights" VALUES(2,1456074695639040000,'Thursdays',1767297600.0,'2026-01-01',1,4,1456074695639040028);
INSERT INTO "nights" VALUES(5,1456074695639040000,'Thursdays',1767902400.0,'2026-01-08',1,4,1456074695639040028);
CREATE TABLE places (
    night_id  INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
    member_id INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    place     INTEGER NOT NULL,  -- the best of those shared, in a tie
    PRIMARY KEY (night_id, member_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "places" VALUES(2,2,2);
INSERT INTO "places" VALUES(2,3,2);
INSERT INTO "places" VALUES(2,4,1);
INSERT INTO "places" VALUES(2,5,2);
INSERT INTO "places" VALUES(5,2,2);
INSERT INTO "places" VALUES(5,3,2);
INSERT INTO "places" VALUES(5,4,1);
INSERT INTO "places" VALUES(5,5,2);
CREATE TABLE posts (
    record_id  INTEGER NOT NULL,
    key        TEXT NOT NULL,
    message_id INTEGER NOT NULL,
    fleeting   INTEGER NOT NULL,  -- deleted once the record no longer calls for it
    PRIMARY KEY (record_id, key)
) STRICT, WITHOUT ROWID;
INSERT INTO "posts" VALUES(8,'announcement',1458913423659106306,0);
INSERT INTO "posts" VALUES(9,'standings',1459245337808994309,1);
INSERT INTO "posts" VALUES(13,'announcement',1459245339067285504,0);
INSERT INTO "posts" VALUES(13,'moved 1 0',1459245339549630466,0);
INSERT INTO "posts" VALUES(15,'announcement',1459245339759345669,0);
INSERT INTO "posts" VALUES(17,'announcement',1459245340157804551,0);
INSERT INTO "posts" VALUES(17,'delayed 1767990600 0',1459274278548537346,0);
INSERT INTO "posts" VALUES(17,'reminder 0 0',1459271762758860801,0);
INSERT INTO "posts" VALUES(19,'announcement',1459245340556263425,0);
INSERT INTO "posts" VALUES(19,'open',1459275537213030401,0);
INSERT INTO "posts" VALUES(19,'reminder 0 0',1459271762758860800,0);
INSERT INTO "posts" VALUES(21,'announcement',1459245340745007105,0);
INSERT INTO "posts" VALUES(21,'reminder 0 0',1459271761920000000,0);
INSERT INTO "posts" VALUES(22,'last deleted',1459245341227352065,0);
INSERT INTO "posts" VALUES(22,'ping 3 1 1',1459245341646782464,1);
INSERT INTO "posts" VALUES(22,'turn 3 1 1',1459245341479010305,1);
INSERT INTO "posts" VALUES(23,'lobby',1459275536793600000,0);
INSERT INTO "posts" VALUES(24,'deal 4',1459275536793600001,0);
INSERT INTO "posts" VALUES(25,'lobby',1459275537213030400,0);
INSERT INTO "posts" VALUES(26,'deal 6',1459275566199865344,0);
INSERT INTO "posts" VALUES(27,'disqualified 5',1459275566451523587,0);
INSERT INTO "posts" VALUES(27,'lobby',1459275541075984385,0);
INSERT INTO "posts" VALUES(28,'deal 7',1459275591659290624,0);
INSERT INTO "posts" VALUES(29,'lobby',1459275591659290636,0);
INSERT INTO "posts" VALUES(30,'deal 8',1459275591827062785,0);
INSERT INTO "posts" VALUES(31,'deal 9',1459275591869005825,0);
CREATE TABLE protections (
    member_id INTEGER NOT NULL REFERENCES members,
    at        REAL NOT NULL
) STRICT;
CREATE TABLE pulses (
    shards TEXT PRIMARY KEY,  -- the process's FIVESTUD_SHARDS, or ''
    at     REAL NOT NULL
) STRICT;
INSERT INTO "pulses" VALUES('shard 0',1.76798880079600095752e+09);
CREATE TABLE purges (
    guild_id INTEGER PRIMARY KEY
) STRICT;
CREATE TABLE quiet_hours (
    member_id  INTEGER PRIMARY KEY REFERENCES members ON DELETE CASCADE,
    start_hour INTEGER NOT NULL,
    end_hour   INTEGER NOT NULL,
    zone       TEXT NOT NULL
) STRICT;
INSERT INTO "quiet_hours" VALUES(10,23,7,'Europe/London');
CREATE TABLE records (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: history and buttons keep it
    kind       TEXT NOT NULL,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL DEFAULT 0,         -- 0 while a table waits for its thread
    open       INTEGER NOT NULL DEFAULT 0,
    due_at     REAL,
    state      TEXT NOT NULL DEFAULT ''
) STRICT;
INSERT INTO "records" VALUES(1,'session',1456074695639040000,1456074695639040028,1,NULL,'{"version":6,"id":1,"guild_id":1456074695639040000,"channel_id":1456074695639040028,"open":true,"due_at":null,"unreachable":false,"hidden_since":null,"gone":false,"plan":{"name":"Thursdays","host":{"id":1,"user_id":1456074695639040017,"name":"Olive","username":"Olive"},"schedule":{"first":"2026-01-01T20:00:00","fold":0,"zone":"Europe/London","repeat":"weekly","week":null,"overnight":false},"options":{"rules":null,"stakes":null,"buy_in":"10","length":"12 deals","rake":null,"clock":null,"protection":null,"rebuys":null,"format":"tournament","game":null,"limit":"none","only":null,"structure":null,"pace":"live","hours":null},"terms":{"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"none"},"buy_in":1000,"least_buy_in":1000,"length":{"seconds":null,"deals":12},"clock_s":30,"protection":false,"rebuys":false,"format":"tournament","rotation":null,"only":null,"structure":{"stack":1000000,"late_minutes":null,"reentries":0,"break_minutes":0,"break_every":0,"payouts":[],"rebuys":null},"invited":null,"pace":"live"},"role_id":null,"fixture":{"league":{"id":1,"guild_id":1456074695639040000,"season":null,"name":"Spring","scoring":"points","nights":3,"best":2,"host_id":1,"channel_id":1456074695639040028,"zone":"Europe/London","open":true,"played":2},"week":3,"final":null,"finalists":[]},"ranked":true},"after":1767902400.0,"night_id":8,"skips":[],"moves":{},"answers":{},"restored":[],"unshown":[],"unshown_at":0.0,"quiet_until":0.0,"put_back_to":null,"cancelled":false,"expecting":[],"finished":false}');
INSERT INTO "records" VALUES(8,'night',1456074695639040000,1456074695639040028,1,1768506300.0,'{"version":6,"id":8,"guild_id":1456074695639040000,"channel_id":1456074695639040028,"open":true,"due_at":1768506300.0,"unreachable":false,"hidden_since":null,"gone":false,"session_id":1,"plan":{"name":"Thursdays","host":{"id":1,"user_id":1456074695639040017,"name":"Olive","username":"Olive"},"schedule":{"first":"2026-01-01T20:00:00","fold":0,"zone":"Europe/London","repeat":"weekly","week":null,"overnight":false},"options":{"rules":null,"stakes":null,"buy_in":"10","length":"12 deals","rake":null,"clock":null,"protection":null,"rebuys":null,"format":"tournament","game":null,"limit":"none","only":null,"structure":null,"pace":"live","hours":null},"terms":{"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"none"},"buy_in":1000,"least_buy_in":1000,"length":{"seconds":null,"deals":12},"clock_s":30,"protection":false,"rebuys":false,"format":"tournament","rotation":null,"only":null,"structure":{"stack":1000000,"late_minutes":null,"reentries":0,"break_minutes":0,"break_every":0,"payouts":[],"rebuys":null},"invited":null,"pace":"live"},"role_id":null,"fixture":{"league":{"id":1,"guild_id":1456074695639040000,"season":null,"name":"Spring","scoring":"points","nights":3,"best":2,"host_id":1,"channel_id":1456074695639040028,"zone":"Europe/London","open":true,"played":2},"week":3,"final":null,"finalists":[]},"ranked":true},"day":"2026-01-15","starts_at":1768507200.0,"phase":"announced","announcement":{"rsvps":[{"member":{"id":2,"user_id":1456074695639040004,"name":"Alice","username":"Alice"},"answer":"going","entry":{"fee":1000,"only":null}},{"member":{"id":3,"user_id":1456074695639040005,"name":"Bob","username":"Bob"},"answer":"going","entry":{"fee":1000,"only":null}},{"member":{"id":4,"user_id":1456074695639040006,"name":"Carol","username":"Carol"},"answer":"going","entry":{"fee":1000,"only":null}}],"skips":[],"moves":0,"restored":false,"event_id":1458913423659106304,"here":[]},"reminding":{"asked_at":null,"interested":null,"reminder":null,"role_pinged":false},"seating":{"opened_at":null,"called":[],"holds":[],"held_since":0.0,"deal_at":null,"tournament_id":null,"tables":[],"channels":[],"tables_opened":0,"tables_lost":0,"threads":true},"orders":{"paused":false,"held":false,"ending":null,"ends_at":null,"last_deal":null,"warning":0,"reserved":0,"barred":[],"rules":null,"status":null},"countdown":{"deals_left":null,"extensions":0,"warned":false,"last_call":false},"closing":null,"erased":[]}');
INSERT INTO "records" VALUES(9,'scoreboard',1456074695639040000,1456074695639040028,1,NULL,'{"version":6,"id":9,"guild_id":1456074695639040000,"channel_id":1456074695639040028,"open":true,"due_at":null,"unreachable":false,"hidden_since":null,"gone":false,"standings":{"league":{"id":1,"guild_id":1456074695639040000,"season":null,"name":"Spring","scoring":"points","nights":3,"best":2,"host_id":1,"channel_id":1456074695639040028,"zone":"Europe/London","open":true,"played":2},"rows":[{"member":{"id":4,"user_id":1456074695639040006,"name":"Carol","username":"Carol"},"net":2000,"nights":1,"wins":1,"place":1,"moved":0},{"member":{"id":3,"user_id":1456074695639040005,"name":"Bob","username":"Bob"},"net":1700,"nights":1,"wins":0,"place":2,"moved":0},{"member":{"id":2,"user_id":1456074695639040004,"name":"Alice","username":"Alice"},"net":1200,"nights":1,"wins":0,"place":3,"moved":0}],"page":0,"players":3,"reader":null,"race":[[0,2000],[0,1700],[0,1200]],"final_winner":null,"corrections":4},"replaced":false}');
INSERT INTO "records" VALUES(10,'session',1456074695639040000,1456074695639040028,1,1769112000.0,'{"version":6,"id":10,"guild_id":1456074695639040000,"channel_id":1456074695639040028,"open":true,"due_at":1769112000.0,"unreachable":false,"hidden_since":null,"gone":false,"plan":{"name":"Spring final","host":{"id":1,"user_id":1456074695639040017,"name":"Olive","username":"Olive"},"schedule":{"first":"2026-01-22T20:00:00","fold":0,"zone":"Europe/London","repeat":"once","week":null,"overnight":false},"options":{"rules":null,"stakes":null,"buy_in":"0","length":"12 deals","rake":null,"clock":null,"protection":null,"rebuys":null,"format":"tournament","game":null,"limit":"none","only":null,"structure":null,"pace":"live","hours":null},"terms":{"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"none"},"buy_in":0,"least_buy_in":0,"length":{"seconds":null,"deals":12},"clock_s":30,"protection":false,"rebuys":false,"format":"tournament","rotation":null,"only":null,"structure":{"stack":1000000,"late_minutes":null,"reentries":0,"break_minutes":0,"break_every":0,"payouts":[],"rebuys":null},"invited":{},"pace":"live"},"role_id":null,"fixture":{"league":{"id":1,"guild_id":1456074695639040000,"season":null,"name":"Spring","scoring":"points","nights":3,"best":2,"host_id":1,"channel_id":1456074695639040028,"zone":"Europe/London","open":true,"played":2},"week":0,"final":{"top":2,"stacks_by_score":true},"finalists":[]},"ranked":true},"after":1767981600.111,"night_id":0,"skips":[],"moves":{},"answers":{},"restored":[],"unshown":[],"unshown_at":0.0,"quiet_until":0.0,"put_back_to":null,"cancelled":false,"expecting":[],"finished":false}');
INSERT INTO "records" VALUES(11,'session',1456074695639040000,1456074695639040029,1,NULL,'{"version":6,"id":11,"guild_id":1456074695639040000,"channel_id":1456074695639040029,"open":true,"due_at":null,"unreachable":false,"hidden_since":null,"gone":false,"plan":{"name":"Saturdays","host":{"id":1,"user_id":1456074695639040017,"name":"Olive","username":"Olive"},"schedule":{"first":"2026-01-10T20:00:00","fold":0,"zone":"Europe/London","repeat":"weekly","week":null,"overnight":false},"options":{"rules":null,"stakes":null,"buy_in":"20","length":"12 deals","rake":null,"clock":null,"protection":null,"rebuys":null,"format":"tournament","game":null,"limit":"none","only":null,"structure":null,"pace":"live","hours":null},"terms":{"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"none"},"buy_in":2000,"least_buy_in":2000,"length":{"seconds":null,"deals":12},"clock_s":30,"protection":false,"rebuys":false,"format":"tournament","rotation":null,"only":null,"structure":{"stack":1000000,"late_minutes":null,"reentries":0,"break_minutes":0,"break_every":0,"payouts":[],"rebuys":null},"invited":null,"pace":"live"},"role_id":1456074695639040016,"fixture":null,"ranked":true},"after":1767981600.151,"night_id":13,"skips":["2026-01-10"],"moves":{"2026-01-17":1768683600.0,"2026-01-24":1769367600.0},"answers":{"2026-01-10":[{"member":{"id":6,"user_id":1456074695639040008,"name":"Erin","username":"Erin"},"answer":"going","entry":{"fee":2000,"only":null}},{"member":{"id":7,"user_id":1456074695639040009,"name":"Frank","username":"Frank"},"answer":"going","entry":{"fee":2000,"only":null}},{"member":{"id":8,"user_id":1456074695639040010,"name":"Grace","username":"Grace"},"answer":"maybe","entry":null}]},"restored":[],"unshown":[],"unshown_at":0.0,"quiet_until":0.0,"put_back_to":null,"cancelled":false,"expecting":[],"finished":false}');
INSERT INTO "records" VALUES(13,'night',1456074695639040000,1456074695639040029,1,1768682700.0,'{"version":6,"id":13,"guild_id":1456074695639040000,"channel_id":1456074695639040029,"open":true,"due_at":1768682700.0,"unreachable":false,"hidden_since":null,"gone":false,"session_id":11,"plan":{"name":"Saturdays","host":{"id":1,"user_id":1456074695639040017,"name":"Olive","username":"Olive"},"schedule":{"first":"2026-01-10T20:00:00","fold":0,"zone":"Europe/London","repeat":"weekly","week":null,"overnight":false},"options":{"rules":null,"stakes":null,"buy_in":"20","length":"12 deals","rake":null,"clock":null,"protection":null,"rebuys":null,"format":"tournament","game":null,"limit":"none","only":null,"structure":null,"pace":"live","hours":null},"terms":{"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"none"},"buy_in":2000,"least_buy_in":2000,"length":{"seconds":null,"deals":12},"clock_s":30,"protection":false,"rebuys":false,"format":"tournament","rotation":null,"only":null,"structure":{"stack":1000000,"late_minutes":null,"reentries":0,"break_minutes":0,"break_every":0,"payouts":[],"rebuys":null},"invited":null,"pace":"live"},"role_id":1456074695639040016,"fixture":null,"ranked":true},"day":"2026-01-17","starts_at":1768683600.0,"phase":"announced","announcement":{"rsvps":[{"member":{"id":2,"user_id":1456074695639040004,"name":"Alice","username":"Alice"},"answer":"going","entry":{"fee":2000,"only":null}},{"member":{"id":3,"user_id":1456074695639040005,"name":"Bob","username":"Bob"},"answer":"going","entry":{"fee":2000,"only":null}},{"member":{"id":4,"user_id":1456074695639040006,"name":"Carol","username":"Carol"},"answer":"going","entry":{"fee":2000,"only":null}},{"member":{"id":9,"user_id":1456074695639040011,"name":"Heidi","username":"Heidi"},"answer":"maybe","entry":null},{"member":{"id":10,"user_id":1456074695639040012,"name":"Ivan","username":"Ivan"},"answer":"no","entry":null}],"skips":[],"moves":1,"restored":false,"event_id":1459245339277000704,"here":[]},"reminding":{"asked_at":null,"interested":null,"reminder":null,"role_pinged":false},"seating":{"opened_at":null,"called":[],"holds":[],"held_since":0.0,"deal_at":null,"tournament_id":null,"tables":[],"channels":[],"tables_opened":0,"tables_lost":0,"threads":true},"orders":{"paused":false,"held":false,"ending":null,"ends_at":null,"last_deal":null,"warning":0,"reserved":0,"barred":["96f3709fc4ffa5d0f633b8312e49b03ed3bca4099383324ae17f2fea427db8b3"],"rules":null,"status":null},"countdown":{"deals_left":null,"extensions":0,"warned":false,"last_call":false},"closing":null,"erased":[]}');
INSERT INTO "records" VALUES(14,'session',1456074695639040000,1456074695639040030,1,NULL,'{"version":6,"id":14,"guild_id":1456074695639040000,"channel_id":1456074695639040030,"open":true,"due_at":null,"unreachable":false,"hidden_since":null,"gone":false,"plan":{"name":"Sundays","host":{"id":11,"user_id":1456074695639040023,"name":"Pia","username":"Pia"},"schedule":{"first":"2026-01-11T20:00:00","fold":0,"zone":"Europe/London","repeat":"weekly","week":null,"overnight":false},"options":{"rules":null,"stakes":null,"buy_in":null,"length":"2 deals","rake":null,"clock":null,"protection":null,"rebuys":null,"format":null,"game":null,"limit":null,"only":null,"structure":null,"pace":"live","hours":null},"terms":{"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"fixed"},"buy_in":10000,"least_buy_in":10000,"length":{"seconds":null,"deals":2},"clock_s":30,"protection":false,"rebuys":true,"format":"cash","rotation":null,"only":null,"structure":{"stack":1000000,"late_minutes":null,"reentries":0,"break_minutes":0,"break_every":0,"payouts":[],"rebuys":null},"invited":null,"pace":"live"},"role_id":null,"fixture":null,"ranked":true},"after":1767981600.466,"night_id":15,"skips":[],"moves":{},"answers":{},"restored":[],"unshown":[],"unshown_at":0.0,"quiet_until":0.0,"put_back_to":null,"cancelled":false,"expecting":[],"finished":false}');
INSERT INTO "records" VALUES(15,'night',1456074695639040000,1456074695639040030,1,1768160700.0,'{"version":6,"id":15,"guild_id":1456074695639040000,"channel_id":1456074695639040030,"open":true,"due_at":1768160700.0,"unreachable":false,"hidden_since":null,"gone":false,"session_id":14,"plan":{"name":"Sundays","host":{"id":11,"user_id":1456074695639040023,"name":"Pia","username":"Pia"},"schedule":{"first":"2026-01-11T20:00:00","fold":0,"zone":"Europe/London","repeat":"weekly","week":null,"overnight":false},"options":{"rules":null,"stakes":null,"buy_in":null,"length":"2 deals","rake":null,"clock":null,"protection":null,"rebuys":null,"format":null,"game":null,"limit":null,"only":null,"structure":null,"pace":"live","hours":null},"terms":{"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"fixed"},"buy_in":10000,"least_buy_in":10000,"length":{"seconds":null,"deals":2},"clock_s":30,"protection":false,"rebuys":true,"format":"cash","rotation":null,"only":null,"structure":{"stack":1000000,"late_minutes":null,"reentries":0,"break_minutes":0,"break_every":0,"payouts":[],"rebuys":null},"invited":null,"pace":"live"},"role_id":null,"fixture":null,"ranked":true},"day":"2026-01-11","starts_at":1768161600.0,"phase":"announced","announcement":{"rsvps":[{"member":{"id":11,"user_id":1456074695639040023,"name":"Pia","username":"Pia"},"answer":"going","entry":null},{"member":{"id":12,"user_id":1456074695639040024,"name":"Quinn","username":"Quinn"},"answer":"going","entry":null}],"skips":[],"moves":0,"restored":false,"event_id":1459245339969060864,"here":[]},"reminding":{"asked_at":null,"interested":null,"reminder":null,"role_pinged":false},"seating":{"opened_at":null,"called":[],"holds":[],"held_since":0.0,"deal_at":null,"tournament_id":null,"tables":[],"channels":[],"tables_opened":0,"tables_lost":0,"threads":true},"orders":{"paused":false,"held":false,"ending":null,"ends_at":null,"last_deal":null,"warning":0,"reserved":0,"barred":[],"rules":null,"status":null},"countdown":{"deals_left":null,"extensions":0,"warned":false,"last_call":false},"closing":null,"erased":[]}');
INSERT INTO "records" VALUES(16,'session',1456074695639040000,1456074695639040031,1,NULL,'{"version":6,"id":16,"guild_id":1456074695639040000,"channel_id":1456074695639040031,"open":true,"due_at":null,"unreachable":false,"hidden_since":null,"gone":false,"plan":{"name":"Late start","host":{"id":13,"user_id":1456074695639040014,"name":"Admin","username":"Admin"},"schedule":{"first":"2026-01-09T20:00:00","fold":0,"zone":"Europe/London","repeat":"once","week":null,"overnight":false},"options":{"rules":null,"stakes":null,"buy_in":"30","length":"12 deals","rake":null,"clock":300,"protection":null,"rebuys":null,"format":"tournament","game":null,"limit":"none","only":null,"structure":null,"pace":"live","hours":null},"terms":{"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"none"},"buy_in":3000,"least_buy_in":3000,"length":{"seconds":null,"deals":12},"clock_s":300,"protection":false,"rebuys":false,"format":"tournament","rotation":null,"only":null,"structure":{"stack":1000000,"late_minutes":null,"reentries":0,"break_minutes":0,"break_every":0,"payouts":[],"rebuys":null},"invited":null,"pace":"live"},"role_id":null,"fixture":null,"ranked":true},"after":1767988800.0,"night_id":17,"skips":[],"moves":{},"answers":{},"restored":[],"unshown":[],"unshown_at":0.0,"quiet_until":0.0,"put_back_to":null,"cancelled":false,"expecting":[],"finished":false}');
INSERT INTO "records" VALUES(17,'night',1456074695639040000,1456074695639040031,1,1767990600.0,'{"version":6,"id":17,"guild_id":1456074695639040000,"channel_id":1456074695639040031,"open":true,"due_at":1767990600.0,"unreachable":false,"hidden_since":null,"gone":false,"session_id":16,"plan":{"name":"Late start","host":{"id":13,"user_id":1456074695639040014,"name":"Admin","username":"Admin"},"schedule":{"first":"2026-01-09T20:00:00","fold":0,"zone":"Europe/London","repeat":"once","week":null,"overnight":false},"options":{"rules":null,"stakes":null,"buy_in":"30","length":"12 deals","rake":null,"clock":300,"protection":null,"rebuys":null,"format":"tournament","game":null,"limit":"none","only":null,"structure":null,"pace":"live","hours":null},"terms":{"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"none"},"buy_in":3000,"least_buy_in":3000,"length":{"seconds":null,"deals":12},"clock_s":300,"protection":false,"rebuys":false,"format":"tournament","rotation":null,"only":null,"structure":{"stack":1000000,"late_minutes":null,"reentries":0,"break_minutes":0,"break_every":0,"payouts":[],"rebuys":null},"invited":null,"pace":"live"},"role_id":null,"fixture":null,"ranked":true},"day":"2026-01-09","starts_at":1767988800.0,"phase":"gathering","announcement":{"rsvps":[{"member":{"id":12,"user_id":1456074695639040024,"name":"Quinn","username":"Quinn"},"answer":"going","entry":{"fee":3000,"only":null}},{"member":{"id":14,"user_id":1456074695639040025,"name":"Rosa","username":"Rosa"},"answer":"going","entry":{"fee":3000,"only":null}}],"skips":[],"moves":0,"restored":false,"event_id":1459245340178776064,"here":[12]},"reminding":{"asked_at":null,"interested":[],"reminder":{"at":1767987900.1,"user_ids":[1456074695639040024,1456074695639040025],"role_id":null,"cannot_pay":[]},"role_pinged":false},"seating":{"opened_at":1767988800.0,"called":[],"holds":[],"held_since":1767988800.0,"deal_at":1767990600.0,"tournament_id":25,"tables":[],"channels":[1456074695639040031],"tables_opened":0,"tables_lost":0,"threads":true},"orders":{"paused":false,"held":false,"ending":null,"ends_at":null,"last_deal":null,"warning":0,"reserved":0,"barred":[],"rules":null,"status":null},"countdown":{"deals_left":null,"extensions":0,"warned":false,"last_call":false},"closing":null,"erased":[]}');
INSERT INTO "records" VALUES(18,'session',1456074695639040000,1456074695639040032,1,NULL,'{"version":6,"id":18,"guild_id":1456074695639040000,"channel_id":1456074695639040032,"open":true,"due_at":null,"unreachable":false,"hidden_since":null,"gone":false,"plan":{"name":"Friday cash","host":{"id":13,"user_id":1456074695639040014,"name":"Admin","username":"Admin"},"schedule":{"first":"2026-01-09T20:00:00","fold":0,"zone":"Europe/London","repeat":"once","week":null,"overnight":false},"options":{"rules":null,"stakes":null,"buy_in":null,"length":"2 deals","rake":null,"clock":300,"protection":null,"rebuys":null,"format":null,"game":null,"limit":null,"only":null,"structure":null,"pace":"live","hours":null},"terms":{"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"fixed"},"buy_in":10000,"least_buy_in":10000,"length":{"seconds":null,"deals":2},"clock_s":300,"protection":false,"rebuys":true,"format":"cash","rotation":null,"only":null,"structure":{"stack":1000000,"late_minutes":null,"reentries":0,"break_minutes":0,"break_every":0,"payouts":[],"rebuys":null},"invited":null,"pace":"live"},"role_id":null,"fixture":null,"ranked":true},"after":1767988800.0,"night_id":19,"skips":[],"moves":{},"answers":{},"restored":[],"unshown":[],"unshown_at":0.0,"quiet_until":0.0,"put_back_to":null,"cancelled":false,"expecting":[],"finished":false}');
INSERT INTO "records" VALUES(19,'night',1456074695639040000,1456074695639040032,1,NULL,'{"version":6,"id":19,"guild_id":1456074695639040000,"channel_id":1456074695639040032,"open":true,"due_at":null,"unreachable":false,"hidden_since":null,"gone":false,"session_id":18,"plan":{"name":"Friday cash","host":{"id":13,"user_id":1456074695639040014,"name":"Admin","username":"Admin"},"schedule":{"first":"2026-01-09T20:00:00","fold":0,"zone":"Europe/London","repeat":"once","week":null,"overnight":false},"options":{"rules":null,"stakes":null,"buy_in":null,"length":"2 deals","rake":null,"clock":300,"protection":null,"rebuys":null,"format":null,"game":null,"limit":null,"only":null,"structure":null,"pace":"live","hours":null},"terms":{"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"fixed"},"buy_in":10000,"least_buy_in":10000,"length":{"seconds":null,"deals":2},"clock_s":300,"protection":false,"rebuys":true,"format":"cash","rotation":null,"only":null,"structure":{"stack":1000000,"late_minutes":null,"reentries":0,"break_minutes":0,"break_every":0,"payouts":[],"rebuys":null},"invited":null,"pace":"live"},"role_id":null,"fixture":null,"ranked":true},"day":"2026-01-09","starts_at":1767988800.0,"phase":"playing","announcement":{"rsvps":[{"member":{"id":15,"user_id":1456074695639040019,"name":"Ken","username":"Ken"},"answer":"going","entry":null},{"member":{"id":16,"user_id":1456074695639040020,"name":"Lena","username":"Lena"},"answer":"going","entry":null}],"skips":[],"moves":0,"restored":false,"event_id":1459245340577234944,"here":[]},"reminding":{"asked_at":null,"interested":[],"reminder":{"at":1767987900.1,"user_ids":[1456074695639040019,1456074695639040020],"role_id":null,"cannot_pay":[]},"role_pinged":false},"seating":{"opened_at":1767988800.0,"called":[{"id":15,"user_id":1456074695639040019,"name":"Ken","username":"Ken"},{"id":16,"user_id":1456074695639040020,"name":"Lena","username":"Lena"}],"holds":[],"held_since":1767988800.0,"deal_at":null,"tournament_id":null,"tables":[26],"channels":[1456074695639040032],"tables_opened":1,"tables_lost":0,"threads":true},"orders":{"paused":false,"held":false,"ending":null,"ends_at":null,"last_deal":null,"warning":0,"reserved":0,"barred":[],"rules":null,"status":null},"countdown":{"deals_left":2,"extensions":0,"warned":false,"last_call":false},"closing":null,"erased":[]}');
INSERT INTO "records" VALUES(20,'session',1456074695639040000,1456074695639040033,1,NULL,'{"version":6,"id":20,"guild_id":1456074695639040000,"channel_id":1456074695639040033,"open":true,"due_at":null,"unreachable":false,"hidden_since":null,"gone":false,"plan":{"name":"Friday cup","host":{"id":13,"user_id":1456074695639040014,"name":"Admin","username":"Admin"},"schedule":{"first":"2026-01-09T20:00:00","fold":0,"zone":"Europe/London","repeat":"once","week":null,"overnight":false},"options":{"rules":null,"stakes":null,"buy_in":"30","length":"12 deals","rake":null,"clock":300,"protection":null,"rebuys":null,"format":"tournament","game":null,"limit":null,"only":null,"structure":null,"pace":"live","hours":null},"terms":{"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"fixed"},"buy_in":3000,"least_buy_in":3000,"length":{"seconds":null,"deals":12},"clock_s":300,"protection":false,"rebuys":false,"format":"tournament","rotation":null,"only":null,"structure":{"stack":1000000,"late_minutes":null,"reentries":0,"break_minutes":0,"break_every":0,"payouts":[],"rebuys":null},"invited":null,"pace":"live"},"role_id":null,"fixture":null,"ranked":true},"after":1767988800.0,"night_id":21,"skips":[],"moves":{},"answers":{},"restored":[],"unshown":[],"unshown_at":0.0,"quiet_until":0.0,"put_back_to":null,"cancelled":false,"expecting":[],"finished":false}');
INSERT INTO "records" VALUES(21,'night',1456074695639040000,1456074695639040033,1,NULL,'{"version":6,"id":21,"guild_id":1456074695639040000,"channel_id":1456074695639040033,"open":true,"due_at":null,"unreachable":false,"hidden_since":null,"gone":false,"session_id":20,"plan":{"name":"Friday cup","host":{"id":13,"user_id":1456074695639040014,"name":"Admin","username":"Admin"},"schedule":{"first":"2026-01-09T20:00:00","fold":0,"zone":"Europe/London","repeat":"once","week":null,"overnight":false},"options":{"rules":null,"stakes":null,"buy_in":"30","length":"12 deals","rake":null,"clock":300,"protection":null,"rebuys":null,"format":"tournament","game":null,"limit":null,"only":null,"structure":null,"pace":"live","hours":null},"terms":{"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"fixed"},"buy_in":3000,"least_buy_in":3000,"length":{"seconds":null,"deals":12},"clock_s":300,"protection":false,"rebuys":false,"format":"tournament","rotation":null,"only":null,"structure":{"stack":1000000,"late_minutes":null,"reentries":0,"break_minutes":0,"break_every":0,"payouts":[],"rebuys":null},"invited":null,"pace":"live"},"role_id":null,"fixture":null,"ranked":true},"day":"2026-01-09","starts_at":1767988800.0,"phase":"playing","announcement":{"rsvps":[{"member":{"id":17,"user_id":1456074695639040021,"name":"Mike","username":"Mike"},"answer":"going","entry":{"fee":3000,"only":null}},{"member":{"id":18,"user_id":1456074695639040022,"name":"Nina","username":"Nina"},"answer":"going","entry":{"fee":3000,"only":null}}],"skips":[],"moves":0,"restored":false,"event_id":1459245340975693824,"here":[]},"reminding":{"asked_at":null,"interested":[],"reminder":{"at":1767987900.0,"user_ids":[1456074695639040021,1456074695639040022],"role_id":null,"cannot_pay":[]},"role_pinged":false},"seating":{"opened_at":1767988800.0,"called":[],"holds":[],"held_since":1767988800.0,"deal_at":1767988800.0,"tournament_id":23,"tables":[],"channels":[1456074695639040033],"tables_opened":0,"tables_lost":0,"threads":true},"orders":{"paused":false,"held":false,"ending":null,"ends_at":null,"last_deal":null,"warning":0,"reserved":0,"barred":[],"rules":null,"status":null},"countdown":{"deals_left":null,"extensions":0,"warned":false,"last_call":false},"closing":null,"erased":[]}');
INSERT INTO "records" VALUES(22,'table',1456074695639040000,1456074695639040034,1,1768042800.876,'{"version":6,"id":22,"guild_id":1456074695639040000,"channel_id":1456074695639040034,"open":true,"due_at":1768042800.876,"unreachable":false,"hidden_since":null,"gone":false,"terms":{"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"fixed"},"buy_in":10000,"least_buy_in":10000,"length":{"seconds":null,"deals":2},"clock_s":43200,"protection":false,"rebuys":true,"format":"cash","rotation":null,"only":null,"structure":{"stack":1000000,"late_minutes":null,"reentries":0,"break_minutes":0,"break_every":0,"payouts":[],"rebuys":null},"invited":null,"pace":"slow"},"opener":{"id":10,"user_id":1456074695639040012,"name":"Ivan","username":"Ivan"},"host":{"id":10,"user_id":1456074695639040012,"name":"Ivan","username":"Ivan"},"host_left":false,"name":"","home_id":1456074695639040034,"pinged":[],"kind":"cash","manager":{"night_id":null,"tournament_id":null},"orders":{"paused":false,"held":false,"ending":null,"ends_at":null,"last_deal":2,"warning":0,"reserved":0,"barred":[],"rules":null,"status":null},"number":0,"phase":"dealing","phase_since":1767981600.816,"clock":{"started_at":1767981600.876,"deadline":1768053600.876,"called":true,"nudged":false,"held_until":0.0,"on_bank":false},"seats":[{"member":{"id":10,"user_id":1456074695639040012,"name":"Ivan","username":"Ivan"},"place":0,"stack":10000,"timeouts":0,"away":false,"out_since":null,"leaving":false,"banned":false,"top_up":0,"expected_by":null,"computer":null,"bank_spent_s":0.0},{"member":{"id":19,"user_id":1456074695639040018,"name":"Judy","username":"Judy"},"place":1,"stack":10000,"timeouts":0,"away":false,"out_since":null,"leaving":false,"banned":false,"top_up":0,"expected_by":null,"computer":null,"bank_spent_s":0.0}],"waiting":[],"dealer":1,"deal":{"number":3,"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"fixed"},"players":[{"id":10,"user_id":1456074695639040012,"name":"Ivan","username":"Ivan"},{"id":19,"user_id":1456074695639040018,"name":"Judy","username":"Judy"}],"places":[0,1],"stacks":[10000,10000],"deck":[42,50,8,4,47,14,12,17,26,2,34,6,44,20,13,51,5,43,23,46,11,49,36,25,37,30,18,32,7,29,10,21,31,15,16,9,40,33,41,22,0,24,27,1,35,48,28,38,19,45,39,3],"secret":"7ed9700eca664655d3f8f2c0b51904a6dd6ad5d5f1d739610ff4016f5b7cea58","seal":"d8c1d5c1888d4f8049aa9e6d4f093f7cad101fafe52dda0336cb48e8ff2aeafb","started_at":1767981600.816,"actions":[["pb",0]],"rounds":1,"dealt_at":1767981600.816,"volunteers":[],"advances":{},"call_limits":{},"unchosen":{},"lessons":{}},"deals":1,"transfers":2,"news":[],"results":null,"orbit":{"game":null,"first_deal":1,"last_deal":1,"next_game":null},"last_hands":[]}');
INSERT INTO "records" VALUES(23,'tournament',1456074695639040000,1456074695639040033,1,NULL,'{"version":6,"id":23,"guild_id":1456074695639040000,"channel_id":1456074695639040033,"open":true,"due_at":null,"unreachable":false,"hidden_since":null,"gone":false,"terms":{"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"fixed"},"buy_in":3000,"least_buy_in":3000,"length":{"seconds":null,"deals":12},"clock_s":300,"protection":false,"rebuys":false,"format":"tournament","rotation":null,"only":null,"structure":{"stack":1000000,"late_minutes":null,"reentries":0,"break_minutes":0,"break_every":0,"payouts":[],"rebuys":null},"invited":null,"pace":"live"},"opener":{"id":13,"user_id":1456074695639040014,"name":"Admin","username":"Admin"},"host":{"id":13,"user_id":1456074695639040014,"name":"Admin","username":"Admin"},"host_left":false,"name":"Friday cup","home_id":1456074695639040033,"pinged":[],"night_id":21,"starts_at":1767988800.0,"entrants":[{"member":{"id":17,"user_id":1456074695639040021,"name":"Mike","username":"Mike"},"outlasted":null,"tied":1,"prize":0,"entries":1,"out_at_level":0,"disqualified":false,"last_stack":0},{"member":{"id":18,"user_id":1456074695639040022,"name":"Nina","username":"Nina"},"outlasted":null,"tied":1,"prize":0,"entries":1,"out_at_level":0,"disqualified":false,"last_stack":0}],"entries":2,"fitted":{"deals_per_level":1,"planned_levels":12,"antes":[3000,4000,6000,10000,15000,20000,30000,50000,75000,100000,150000,250000,400000,1000000,2000000,4000000,7500000,15000000,30000000,60000000,75000000],"game":"classic","limit":"fixed"},"stage":{"level":0,"rises_at":null,"rises_in_deals":1,"players_left":2,"bubble":true,"entry_open":true,"cancelled":false,"deserted":false,"break_until":null},"played":0.0,"seen_at":1767988813.251,"tables":{"24":0},"channels":[1456074695639040033],"deals":0,"tables_opened":1,"tables_lost":0,"threads":true,"turned_away":[],"barred":[],"admitted":[],"breaks":0,"break_until":null,"milestones":[],"paused":false,"deserted":false,"cancel_at":null,"ending":null}');
INSERT INTO "records" VALUES(24,'table',1456074695639040000,1456074695639040033,1,1767988963.131,'{"version":6,"id":24,"guild_id":1456074695639040000,"channel_id":1456074695639040033,"open":true,"due_at":1767988963.131,"unreachable":false,"hidden_since":null,"gone":false,"terms":{"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"fixed"},"buy_in":3000,"least_buy_in":3000,"length":{"seconds":null,"deals":12},"clock_s":300,"protection":false,"rebuys":false,"format":"tournament","rotation":null,"only":null,"structure":{"stack":1000000,"late_minutes":null,"reentries":0,"break_minutes":0,"break_every":0,"payouts":[],"rebuys":null},"invited":null,"pace":"live"},"opener":{"id":13,"user_id":1456074695639040014,"name":"Admin","username":"Admin"},"host":{"id":13,"user_id":1456074695639040014,"name":"Admin","username":"Admin"},"host_left":false,"name":"Friday cup","home_id":1456074695639040033,"pinged":[],"kind":"tournament","manager":{"night_id":21,"tournament_id":23},"orders":{"paused":false,"held":false,"ending":null,"ends_at":null,"last_deal":null,"warning":0,"reserved":0,"barred":[],"rules":{"profile":"home","ante":3000,"bring_in":3000,"small_bet":6000,"big_bet":12000,"spread":false,"rake":[],"game":"classic","limit":"fixed"},"status":{"level":0,"rises_at":null,"rises_in_deals":1,"players_left":2,"bubble":true,"entry_open":true,"cancelled":false,"deserted":false,"break_until":null}},"number":1,"phase":"dealing","phase_since":1767988800.0,"clock":{"started_at":1767988813.131,"deadline":1767989113.131,"called":false,"nudged":false,"held_until":0.0,"on_bank":false},"seats":[{"member":{"id":18,"user_id":1456074695639040022,"name":"Nina","username":"Nina"},"place":0,"stack":1000000,"timeouts":0,"away":false,"out_since":null,"leaving":false,"banned":false,"top_up":0,"expected_by":null,"computer":null,"bank_spent_s":0.0},{"member":{"id":17,"user_id":1456074695639040021,"name":"Mike","username":"Mike"},"place":1,"stack":1000000,"timeouts":0,"away":false,"out_since":null,"leaving":false,"banned":false,"top_up":0,"expected_by":null,"computer":null,"bank_spent_s":0.0}],"waiting":[],"dealer":1,"deal":{"number":4,"rules":{"profile":"home","ante":3000,"bring_in":3000,"small_bet":6000,"big_bet":12000,"spread":false,"rake":[],"game":"classic","limit":"fixed"},"players":[{"id":18,"user_id":1456074695639040022,"name":"Nina","username":"Nina"},{"id":17,"user_id":1456074695639040021,"name":"Mike","username":"Mike"}],"places":[0,1],"stacks":[1000000,1000000],"deck":[16,43,13,9,22,0,28,48,27,19,15,17,38,42,49,47,44,32,2,3,6,18,50,31,5,11,30,24,4,40,8,1,26,36,21,51,29,45,7,33,46,14,25,23,20,39,35,34,37,12,41,10],"secret":"fc84a919ab236fc84524d2d87777cd277aa355b59217dba7030841766ab0a7d6","seal":"99a27b2270eca853aac7e21bd12a465c57e9f5d1e722b09b70cb11738d0a14f9","started_at":1767988800.0,"actions":[["pb",0]],"rounds":1,"dealt_at":1767988800.0,"volunteers":[],"advances":{},"call_limits":{},"unchosen":{},"lessons":{}},"deals":1,"transfers":0,"news":[],"results":null,"orbit":{"game":null,"first_deal":1,"last_deal":1,"next_game":null},"last_hands":[]}');
INSERT INTO "records" VALUES(25,'tournament',1456074695639040000,1456074695639040031,1,1767992400.0,'{"version":6,"id":25,"guild_id":1456074695639040000,"channel_id":1456074695639040031,"open":true,"due_at":1767992400.0,"unreachable":false,"hidden_since":null,"gone":false,"terms":{"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"none"},"buy_in":3000,"least_buy_in":3000,"length":{"seconds":null,"deals":12},"clock_s":300,"protection":false,"rebuys":false,"format":"tournament","rotation":null,"only":null,"structure":{"stack":1000000,"late_minutes":null,"reentries":0,"break_minutes":0,"break_every":0,"payouts":[],"rebuys":null},"invited":null,"pace":"live"},"opener":{"id":13,"user_id":1456074695639040014,"name":"Admin","username":"Admin"},"host":{"id":13,"user_id":1456074695639040014,"name":"Admin","username":"Admin"},"host_left":false,"name":"Late start","home_id":1456074695639040031,"pinged":[],"night_id":17,"starts_at":1767990600.0,"entrants":[{"member":{"id":12,"user_id":1456074695639040024,"name":"Quinn","username":"Quinn"},"outlasted":null,"tied":1,"prize":0,"entries":1,"out_at_level":0,"disqualified":false,"last_stack":0},{"member":{"id":14,"user_id":1456074695639040025,"name":"Rosa","username":"Rosa"},"outlasted":null,"tied":1,"prize":0,"entries":1,"out_at_level":0,"disqualified":false,"last_stack":0}],"entries":2,"fitted":null,"stage":null,"played":0.0,"seen_at":1767988800.0,"tables":{},"channels":[],"deals":0,"tables_opened":0,"tables_lost":0,"threads":true,"turned_away":[],"barred":[],"admitted":[],"breaks":0,"break_until":null,"milestones":[],"paused":false,"deserted":false,"cancel_at":null,"ending":null}');
INSERT INTO "records" VALUES(26,'table',1456074695639040000,1456074695639040032,1,1767988963.131,'{"version":6,"id":26,"guild_id":1456074695639040000,"channel_id":1456074695639040032,"open":true,"due_at":1767988963.131,"unreachable":false,"hidden_since":null,"gone":false,"terms":{"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"fixed"},"buy_in":10000,"least_buy_in":10000,"length":{"seconds":null,"deals":2},"clock_s":300,"protection":false,"rebuys":true,"format":"cash","rotation":null,"only":null,"structure":{"stack":1000000,"late_minutes":null,"reentries":0,"break_minutes":0,"break_every":0,"payouts":[],"rebuys":null},"invited":null,"pace":"live"},"opener":{"id":13,"user_id":1456074695639040014,"name":"Admin","username":"Admin"},"host":{"id":13,"user_id":1456074695639040014,"name":"Admin","username":"Admin"},"host_left":false,"name":"Friday cash","home_id":1456074695639040032,"pinged":[],"kind":"cash","manager":{"night_id":19,"tournament_id":null},"orders":{"paused":false,"held":false,"ending":null,"ends_at":null,"last_deal":2,"warning":0,"reserved":0,"barred":[],"rules":null,"status":null},"number":0,"phase":"dealing","phase_since":1767988807.011,"clock":{"started_at":1767988813.131,"deadline":1767989113.131,"called":false,"nudged":false,"held_until":0.0,"on_bank":false},"seats":[{"member":{"id":15,"user_id":1456074695639040019,"name":"Ken","username":"Ken"},"place":0,"stack":10000,"timeouts":0,"away":false,"out_since":null,"leaving":false,"banned":false,"top_up":0,"expected_by":null,"computer":null,"bank_spent_s":0.0},{"member":{"id":16,"user_id":1456074695639040020,"name":"Lena","username":"Lena"},"place":1,"stack":10000,"timeouts":0,"away":false,"out_since":null,"leaving":false,"banned":false,"top_up":0,"expected_by":null,"computer":null,"bank_spent_s":0.0}],"waiting":[],"dealer":1,"deal":{"number":6,"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"fixed"},"players":[{"id":15,"user_id":1456074695639040019,"name":"Ken","username":"Ken"},{"id":16,"user_id":1456074695639040020,"name":"Lena","username":"Lena"}],"places":[0,1],"stacks":[10000,10000],"deck":[4,0,2,8,3,39,42,1,22,49,21,43,5,27,38,41,24,23,47,34,35,40,33,45,29,13,12,6,25,31,20,46,30,37,15,32,51,9,18,50,36,10,48,14,44,19,7,26,17,11,16,28],"secret":"235706b2440f2366c472aeae6fc6db54f933c952aefdf6e60aece8dc77d0fedd","seal":"a366449b4b59d2547e8301e6c1bf8628dcbca17b9b75036666a184a14cacea96","started_at":1767988807.011,"actions":[["pb",0]],"rounds":1,"dealt_at":1767988807.011,"volunteers":[],"advances":{},"call_limits":{},"unchosen":{},"lessons":{}},"deals":1,"transfers":2,"news":[],"results":null,"orbit":{"game":null,"first_deal":1,"last_deal":1,"next_game":null},"last_hands":[]}');
INSERT INTO "records" VALUES(27,'tournament',1456074695639040000,1456074695639040035,1,NULL,'{"version":6,"id":27,"guild_id":1456074695639040000,"channel_id":1456074695639040035,"open":true,"due_at":null,"unreachable":false,"hidden_since":null,"gone":false,"terms":{"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"none"},"buy_in":3000,"least_buy_in":3000,"length":{"seconds":null,"deals":12},"clock_s":300,"protection":false,"rebuys":false,"format":"tournament","rotation":null,"only":null,"structure":{"stack":1000000,"late_minutes":null,"reentries":0,"break_minutes":0,"break_every":0,"payouts":[],"rebuys":null},"invited":null,"pace":"live"},"opener":{"id":13,"user_id":1456074695639040014,"name":"Admin","username":"Admin"},"host":{"id":13,"user_id":1456074695639040014,"name":"Admin","username":"Admin"},"host_left":false,"name":"","home_id":1456074695639040035,"pinged":[],"night_id":null,"starts_at":null,"entrants":[{"member":{"id":2,"user_id":1456074695639040004,"name":"Alice","username":"Alice"},"outlasted":null,"tied":1,"prize":0,"entries":1,"out_at_level":0,"disqualified":false,"last_stack":0},{"member":{"id":3,"user_id":1456074695639040005,"name":"Bob","username":"Bob"},"outlasted":null,"tied":1,"prize":0,"entries":1,"out_at_level":0,"disqualified":false,"last_stack":0},{"member":{"id":4,"user_id":1456074695639040006,"name":"Carol","username":"Carol"},"outlasted":null,"tied":1,"prize":0,"entries":1,"out_at_level":0,"disqualified":false,"last_stack":0},{"member":{"id":5,"user_id":1456074695639040007,"name":"Dave","username":"Dave"},"outlasted":0,"tied":1,"prize":0,"entries":1,"out_at_level":1,"disqualified":true,"last_stack":0}],"entries":4,"fitted":{"deals_per_level":1,"planned_levels":12,"antes":[5000,7500,10000,15000,25000,40000,50000,75000,100000,200000,250000,400000,750000,1500000,3000000,6000000,10000000,20000000,40000000,75000000],"game":"classic","limit":"none"},"stage":{"level":1,"rises_at":null,"rises_in_deals":1,"players_left":3,"bubble":false,"entry_open":true,"cancelled":false,"deserted":false,"break_until":null},"played":1.0,"seen_at":1767988813.081,"tables":{"28":1},"channels":[1456074695639040035],"deals":1,"tables_opened":1,"tables_lost":0,"threads":true,"turned_away":[],"barred":[],"admitted":[6],"breaks":0,"break_until":null,"milestones":[],"paused":false,"deserted":false,"cancel_at":null,"ending":null}');
INSERT INTO "records" VALUES(28,'table',1456074695639040000,1456074695639040035,1,1767988963.081,'{"version":6,"id":28,"guild_id":1456074695639040000,"channel_id":1456074695639040035,"open":true,"due_at":1767988963.081,"unreachable":false,"hidden_since":null,"gone":false,"terms":{"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"none"},"buy_in":3000,"least_buy_in":3000,"length":{"seconds":null,"deals":12},"clock_s":300,"protection":false,"rebuys":false,"format":"tournament","rotation":null,"only":null,"structure":{"stack":1000000,"late_minutes":null,"reentries":0,"break_minutes":0,"break_every":0,"payouts":[],"rebuys":null},"invited":null,"pace":"live"},"opener":{"id":13,"user_id":1456074695639040014,"name":"Admin","username":"Admin"},"host":{"id":13,"user_id":1456074695639040014,"name":"Admin","username":"Admin"},"host_left":false,"name":"","home_id":1456074695639040035,"pinged":[],"kind":"tournament","manager":{"night_id":null,"tournament_id":27},"orders":{"paused":false,"held":false,"ending":null,"ends_at":null,"last_deal":null,"warning":0,"reserved":0,"barred":[],"rules":{"profile":"home","ante":7500,"bring_in":7500,"small_bet":15000,"big_bet":30000,"spread":false,"rake":[],"game":"classic","limit":"none"},"status":{"level":1,"rises_at":null,"rises_in_deals":1,"players_left":3,"bubble":false,"entry_open":true,"cancelled":false,"deserted":false,"break_until":null}},"number":1,"phase":"dealing","phase_since":1767988813.081,"clock":{"started_at":1767988813.081,"deadline":1767989113.081,"called":false,"nudged":false,"held_until":0.0,"on_bank":false},"seats":[{"member":{"id":3,"user_id":1456074695639040005,"name":"Bob","username":"Bob"},"place":0,"stack":990000,"timeouts":0,"away":false,"out_since":null,"leaving":false,"banned":false,"top_up":0,"expected_by":null,"computer":null,"bank_spent_s":0.0},{"member":{"id":2,"user_id":1456074695639040004,"name":"Alice","username":"Alice"},"place":2,"stack":990000,"timeouts":0,"away":false,"out_since":null,"leaving":false,"banned":false,"top_up":0,"expected_by":null,"computer":null,"bank_spent_s":0.0},{"member":{"id":4,"user_id":1456074695639040006,"name":"Carol","username":"Carol"},"place":3,"stack":1030000,"timeouts":0,"away":false,"out_since":null,"leaving":false,"banned":false,"top_up":0,"expected_by":null,"computer":null,"bank_spent_s":0.0}],"waiting":[],"dealer":0,"deal":{"number":7,"rules":{"profile":"home","ante":7500,"bring_in":7500,"small_bet":15000,"big_bet":30000,"spread":false,"rake":[],"game":"classic","limit":"none"},"players":[{"id":2,"user_id":1456074695639040004,"name":"Alice","username":"Alice"},{"id":4,"user_id":1456074695639040006,"name":"Carol","username":"Carol"},{"id":3,"user_id":1456074695639040005,"name":"Bob","username":"Bob"}],"places":[2,3,0],"stacks":[990000,1030000,990000],"deck":[4,39,24,8,37,14,5,29,6,42,41,17,30,0,43,26,38,28,51,25,22,20,18,9,32,40,12,27,44,1,36,3,46,2,7,21,34,35,49,33,10,23,45,48,11,47,50,31,15,13,16,19],"secret":"68570792484f2aa8ccd8c5d3d5a3a012e292cc2db02203b12e1b8087956dbcb3","seal":"bdf7043c3edc3078ebe77a6c3da64daf136dde570b2032234d9b33f183f64fd9","started_at":1767988813.081,"actions":[["pb",0]],"rounds":1,"dealt_at":1767988813.081,"volunteers":[],"advances":{},"call_limits":{},"unchosen":{},"lessons":{}},"deals":2,"transfers":0,"news":[],"results":null,"orbit":{"game":null,"first_deal":1,"last_deal":1,"next_game":null},"last_hands":[]}');
INSERT INTO "records" VALUES(29,'tournament',1456074695639040000,1456074695639040036,1,1767992413.081,'{"version":6,"id":29,"guild_id":1456074695639040000,"channel_id":1456074695639040036,"open":true,"due_at":1767992413.081,"unreachable":false,"hidden_since":null,"gone":false,"terms":{"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"none"},"buy_in":3000,"least_buy_in":3000,"length":{"seconds":null,"deals":12},"clock_s":300,"protection":false,"rebuys":false,"format":"tournament","rotation":null,"only":null,"structure":{"stack":1000000,"late_minutes":null,"reentries":0,"break_minutes":0,"break_every":0,"payouts":[],"rebuys":null},"invited":null,"pace":"live"},"opener":{"id":14,"user_id":1456074695639040025,"name":"Rosa","username":"Rosa"},"host":{"id":14,"user_id":1456074695639040025,"name":"Rosa","username":"Rosa"},"host_left":false,"name":"","home_id":1456074695639040036,"pinged":[],"night_id":null,"starts_at":null,"entrants":[{"member":{"id":14,"user_id":1456074695639040025,"name":"Rosa","username":"Rosa"},"outlasted":null,"tied":1,"prize":0,"entries":1,"out_at_level":0,"disqualified":false,"last_stack":0},{"member":{"id":20,"user_id":1456074695639040026,"name":"Sam","username":"Sam"},"outlasted":null,"tied":1,"prize":0,"entries":1,"out_at_level":0,"disqualified":false,"last_stack":0}],"entries":2,"fitted":null,"stage":null,"played":0.0,"seen_at":1767988813.081,"tables":{},"channels":[],"deals":0,"tables_opened":0,"tables_lost":0,"threads":true,"turned_away":[],"barred":[],"admitted":[],"breaks":0,"break_until":null,"milestones":[],"paused":false,"deserted":false,"cancel_at":null,"ending":null}');
INSERT INTO "records" VALUES(30,'table',1456074695639040000,1456074695639040037,1,1767988819.251,'{"version":6,"id":30,"guild_id":1456074695639040000,"channel_id":1456074695639040037,"open":true,"due_at":1767988819.251,"unreachable":false,"hidden_since":null,"gone":false,"terms":{"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"fixed"},"buy_in":10000,"least_buy_in":10000,"length":{"seconds":null,"deals":3},"clock_s":300,"protection":false,"rebuys":true,"format":"cash","rotation":"choice","only":null,"structure":{"stack":1000000,"late_minutes":null,"reentries":0,"break_minutes":0,"break_every":0,"payouts":[],"rebuys":null},"invited":null,"pace":"live"},"opener":{"id":8,"user_id":1456074695639040010,"name":"Grace","username":"Grace"},"host":{"id":8,"user_id":1456074695639040010,"name":"Grace","username":"Grace"},"host_left":false,"name":"","home_id":1456074695639040037,"pinged":[],"kind":"cash","manager":{"night_id":null,"tournament_id":null},"orders":{"paused":false,"held":false,"ending":null,"ends_at":null,"last_deal":3,"warning":0,"reserved":0,"barred":[],"rules":null,"status":null},"number":0,"phase":"break","phase_since":1767988813.251,"clock":{"started_at":1767988813.251,"deadline":1767988819.251,"called":false,"nudged":false,"held_until":0.0,"on_bank":false},"seats":[{"member":{"id":8,"user_id":1456074695639040010,"name":"Grace","username":"Grace"},"place":0,"stack":10200,"timeouts":0,"away":false,"out_since":null,"leaving":false,"banned":false,"top_up":0,"expected_by":null,"computer":null,"bank_spent_s":0.0},{"member":{"id":9,"user_id":1456074695639040011,"name":"Heidi","username":"Heidi"},"place":1,"stack":9800,"timeouts":0,"away":false,"out_since":null,"leaving":false,"banned":false,"top_up":0,"expected_by":null,"computer":null,"bank_spent_s":0.0}],"waiting":[],"dealer":1,"deal":{"number":8,"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"fixed"},"players":[{"id":8,"user_id":1456074695639040010,"name":"Grace","username":"Grace"},{"id":9,"user_id":1456074695639040011,"name":"Heidi","username":"Heidi"}],"places":[0,1],"stacks":[10000,10000],"deck":[29,11,36,35,46,24,23,6,2,43,38,31,17,20,50,10,13,30,26,47,19,39,44,21,4,41,7,15,25,14,18,0,48,1,37,28,42,32,40,16,33,45,3,8,5,49,34,12,9,22,27,51],"secret":"ad58f79fcca9cf16e3a7580bc4f696a176288e638b20dcbeed7b6e9acafd2789","seal":"f85c801dc4a166d62907ceee3d1dac7c58d125f06ee60399a9d1930582d445fe","started_at":1767988813.121,"actions":[["pb",0],["cc",0],["cc",0],["cc",0],["cc",0],["cc",0],["cc",0],["cc",0]],"rounds":4,"dealt_at":1767988813.251,"volunteers":[],"advances":{},"call_limits":{},"unchosen":{},"lessons":{}},"deals":1,"transfers":2,"news":[],"results":null,"orbit":{"game":null,"first_deal":1,"last_deal":1,"next_game":null},"last_hands":[]}');
INSERT INTO "records" VALUES(31,'table',1456074695639040000,1456074695639040038,1,1767988873.131,'{"version":6,"id":31,"guild_id":1456074695639040000,"channel_id":1456074695639040038,"open":true,"due_at":1767988873.131,"unreachable":false,"hidden_since":null,"gone":false,"terms":{"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"fixed"},"buy_in":10000,"least_buy_in":10000,"length":{"seconds":7200,"deals":null},"clock_s":120,"protection":false,"rebuys":true,"format":"cash","rotation":null,"only":null,"structure":{"stack":1000000,"late_minutes":null,"reentries":0,"break_minutes":0,"break_every":0,"payouts":[],"rebuys":null},"invited":null,"pace":"live"},"opener":{"id":7,"user_id":1456074695639040009,"name":"Frank","username":"Frank"},"host":{"id":7,"user_id":1456074695639040009,"name":"Frank","username":"Frank"},"host_left":false,"name":"","home_id":1456074695639040038,"pinged":[],"kind":"practice","manager":{"night_id":null,"tournament_id":null},"orders":{"paused":false,"held":false,"ending":null,"ends_at":1767996013.131,"last_deal":null,"warning":0,"reserved":0,"barred":[],"rules":null,"status":null},"number":0,"phase":"dealing","phase_since":1767988813.131,"clock":{"started_at":1767988813.131,"deadline":1767988933.131,"called":false,"nudged":false,"held_until":0.0,"on_bank":false},"seats":[{"member":{"id":7,"user_id":1456074695639040009,"name":"Frank","username":"Frank"},"place":0,"stack":10000,"timeouts":0,"away":false,"out_since":null,"leaving":false,"banned":false,"top_up":0,"expected_by":null,"computer":null,"bank_spent_s":0.0},{"member":{"id":-1,"user_id":null,"name":"Ace (bot)","username":"Ace"},"place":1,"stack":10000,"timeouts":0,"away":false,"out_since":null,"leaving":false,"banned":false,"top_up":0,"expected_by":null,"computer":"easy","bank_spent_s":0.0}],"waiting":[],"dealer":1,"deal":{"number":9,"rules":{"profile":"home","ante":100,"bring_in":100,"small_bet":200,"big_bet":400,"spread":false,"rake":[],"game":"classic","limit":"fixed"},"players":[{"id":7,"user_id":1456074695639040009,"name":"Frank","username":"Frank"},{"id":-1,"user_id":null,"name":"Ace (bot)","username":"Ace"}],"places":[0,1],"stacks":[10000,10000],"deck":[43,36,17,29,41,30,8,2,23,19,20,32,50,45,34,1,51,37,0,27,15,47,26,13,49,38,44,42,5,21,35,46,6,7,12,11,10,22,31,3,14,24,33,39,4,40,18,25,48,9,28,16],"secret":"01d08ae03a319245d395f2f7dd66b22739dd7f8459dffef0c3831103d6db703e","seal":"86d89d0bc0f9203c7c24355cf60f44b1c186e24bddf0bedf970202a1ca7a68bf","started_at":1767988813.131,"actions":[],"rounds":1,"dealt_at":1767988813.131,"volunteers":[],"advances":{},"call_limits":{},"unchosen":{},"lessons":{"0":[1,"bring_in"]}},"deals":1,"transfers":0,"news":[],"results":null,"orbit":{"game":null,"first_deal":1,"last_deal":1,"next_game":null},"last_hands":[]}');
CREATE TABLE scores (
    league_id INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    score     INTEGER NOT NULL,
    turn      INTEGER NOT NULL,
    place     INTEGER NOT NULL,
    PRIMARY KEY (league_id, member_id, score DESC, turn)
) STRICT, WITHOUT ROWID;
INSERT INTO "scores" VALUES(1,2,1200,2,2);
INSERT INTO "scores" VALUES(1,3,1200,2,2);
INSERT INTO "scores" VALUES(1,4,2000,2,1);
INSERT INTO "scores" VALUES(1,5,1200,2,2);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    settings    TEXT,                        -- the admins' settings, as JSON
    deals    INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "servers" VALUES(1456074695639040000,'{"version":6,"starting_chips":100000,"daily_floor":20000,"gifts":true,"zone":"Europe/London","defaults":{"rules":null,"stakes":null,"buy_in":null,"length":null,"rake":null,"clock":null,"protection":null,"rebuys":null,"format":null,"game":null,"limit":null,"only":null,"structure":null,"pace":null,"hours":null},"host_role":null,"schedule_role":null,"director_role":null,"language":null}',9);
CREATE TABLE set_aside (
    id       INTEGER PRIMARY KEY,  -- the one that it had in records
    kind     TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    state    TEXT NOT NULL,
    at       REAL NOT NULL
) STRICT;
CREATE TABLE sittings (
    holder_id  INTEGER NOT NULL,  -- the table or tournament
    member_id  INTEGER NOT NULL REFERENCES members,
    guild_id   INTEGER NOT NULL,
    night_id   INTEGER,
    started_at REAL NOT NULL,
    ended_at   REAL,              -- NULL while seated
    bought     INTEGER NOT NULL,
    cashed     INTEGER NOT NULL DEFAULT 0,
    left_with  INTEGER,           -- the latest cash-out
    net        INTEGER,           -- as of the latest cash-out
    tournament INTEGER NOT NULL,
    PRIMARY KEY (holder_id, member_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "sittings" VALUES(3,2,1456074695639040000,2,1767297600.0,1767297605.501,1000,0,0,-1000,1);
INSERT INTO "sittings" VALUES(3,3,1456074695639040000,2,1767297600.0,1767297605.501,1000,0,0,-1000,1);
INSERT INTO "sittings" VALUES(3,4,1456074695639040000,2,1767297600.0,1767297605.501,1000,4000,4000,3000,1);
INSERT INTO "sittings" VALUES(3,5,1456074695639040000,2,1767297600.0,1767297605.501,1000,0,0,-1000,1);
INSERT INTO "sittings" VALUES(6,2,1456074695639040000,5,1767902400.0,1767902405.501,1000,0,0,-1000,1);
INSERT INTO "sittings" VALUES(6,3,1456074695639040000,5,1767902400.0,1767902405.501,1000,0,0,-1000,1);
INSERT INTO "sittings" VALUES(6,4,1456074695639040000,5,1767902400.0,1767902405.501,1000,4000,4000,3000,1);
INSERT INTO "sittings" VALUES(6,5,1456074695639040000,5,1767902400.0,1767902405.501,1000,0,0,-1000,1);
INSERT INTO "sittings" VALUES(22,10,1456074695639040000,NULL,1767981600.796,NULL,10000,0,NULL,NULL,0);
INSERT INTO "sittings" VALUES(22,19,1456074695639040000,NULL,1767981600.806,NULL,10000,0,NULL,NULL,0);
INSERT INTO "sittings" VALUES(23,17,1456074695639040000,21,1767988800.0,NULL,3000,0,NULL,NULL,1);
INSERT INTO "sittings" VALUES(23,18,1456074695639040000,21,1767988800.0,NULL,3000,0,NULL,NULL,1);
INSERT INTO "sittings" VALUES(25,12,1456074695639040000,17,1767988800.0,NULL,3000,0,NULL,NULL,1);
INSERT INTO "sittings" VALUES(25,14,1456074695639040000,17,1767988800.0,NULL,3000,0,NULL,NULL,1);
INSERT INTO "sittings" VALUES(26,15,1456074695639040000,19,1767988801.001,NULL,10000,0,NULL,NULL,0);
INSERT INTO "sittings" VALUES(26,16,1456074695639040000,19,1767988801.011,NULL,10000,0,NULL,NULL,0);
INSERT INTO "sittings" VALUES(27,2,1456074695639040000,NULL,1767988801.021,NULL,3000,0,NULL,NULL,1);
INSERT INTO "sittings" VALUES(27,3,1456074695639040000,NULL,1767988801.031,NULL,3000,0,NULL,NULL,1);
INSERT INTO "sittings" VALUES(27,4,1456074695639040000,NULL,1767988801.041,NULL,3000,0,NULL,NULL,1);
INSERT INTO "sittings" VALUES(27,5,1456074695639040000,NULL,1767988801.051,NULL,3000,0,NULL,NULL,1);
INSERT INTO "sittings" VALUES(29,14,1456074695639040000,NULL,1767988813.081,NULL,3000,0,NULL,NULL,1);
INSERT INTO "sittings" VALUES(29,20,1456074695639040000,NULL,1767988813.091,NULL,3000,0,NULL,NULL,1);
INSERT INTO "sittings" VALUES(30,8,1456074695639040000,NULL,1767988813.101,NULL,10000,0,NULL,NULL,0);
INSERT INTO "sittings" VALUES(30,9,1456074695639040000,NULL,1767988813.111,NULL,10000,0,NULL,NULL,0);
CREATE TABLE slots (
    record_id INTEGER PRIMARY KEY,
    guild_id  INTEGER NOT NULL,
    pool      TEXT NOT NULL,
    member_id INTEGER  -- who opened it, unless a night or a tournament did
, owed_s REAL NOT NULL DEFAULT 0, drawn INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "slots" VALUES(22,1456074695639040000,'slow',10,0.0,1);
INSERT INTO "slots" VALUES(23,1456074695639040000,'real',NULL,0.0,0);
INSERT INTO "slots" VALUES(24,1456074695639040000,'real',NULL,0.0,0);
INSERT INTO "slots" VALUES(25,1456074695639040000,'real',NULL,0.0,0);
INSERT INTO "slots" VALUES(26,1456074695639040000,'real',NULL,0.0,0);
INSERT INTO "slots" VALUES(27,1456074695639040000,'real',13,0.0,0);
INSERT INTO "slots" VALUES(28,1456074695639040000,'real',NULL,0.0,0);
INSERT INTO "slots" VALUES(29,1456074695639040000,'real',14,0.0,0);
INSERT INTO "slots" VALUES(30,1456074695639040000,'real',8,0.0,0);
INSERT INTO "slots" VALUES(31,1456074695639040000,'practice',7,0.0,0);
CREATE TABLE standings (
    league_id   INTEGER NOT NULL REFERENCES leagues,
    member_id   INTEGER NOT NULL REFERENCES members,
    score       INTEGER NOT NULL DEFAULT 0,
    nights      INTEGER NOT NULL DEFAULT 0,
    wins        INTEGER NOT NULL DEFAULT 0,
    last_turn   INTEGER NOT NULL DEFAULT 0,  -- of their latest night
    before_last INTEGER NOT NULL DEFAULT 0,  -- their score without it
    adjusted    INTEGER NOT NULL DEFAULT 0,
    removed     INTEGER NOT NULL DEFAULT 0,
    given       INTEGER NOT NULL DEFAULT 0,  -- in a season, gifts made and not undone
    returned    INTEGER NOT NULL DEFAULT 0,  -- after being erased, and so not ranked
    PRIMARY KEY (league_id, member_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "standings" VALUES(1,2,1200,1,0,2,0,0,0,0,0);
INSERT INTO "standings" VALUES(1,3,1200,1,0,2,0,500,0,0,0);
INSERT INTO "standings" VALUES(1,4,2000,1,1,2,0,0,0,0,0);
INSERT INTO "standings" VALUES(1,5,1200,1,0,2,0,0,1,0,0);
CREATE TABLE table_pings (
    channel_id INTEGER NOT NULL,
    member_id  INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    pinged_at  REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (channel_id, member_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE totals (
    member_id     INTEGER PRIMARY KEY REFERENCES members,
    deals         INTEGER NOT NULL DEFAULT 0,
    stayed        INTEGER NOT NULL DEFAULT 0,  -- past the first round
    showdowns     INTEGER NOT NULL DEFAULT 0,
    showdowns_won INTEGER NOT NULL DEFAULT 0,
    best          INTEGER NOT NULL DEFAULT 0,  -- the strongest hand shown, or 0
    cash_deals    INTEGER NOT NULL DEFAULT 0,
    net           INTEGER NOT NULL DEFAULT 0,  -- in cash deals
    big_bets      REAL NOT NULL DEFAULT 0,     -- the same, each deal in its own big bets
    tournaments   INTEGER NOT NULL DEFAULT 0,
    prizes        INTEGER NOT NULL DEFAULT 0   -- less the fees
, given INTEGER NOT NULL DEFAULT 0, best_low INTEGER NOT NULL DEFAULT 0, best_soko INTEGER NOT NULL DEFAULT 0, pot_limit_deals INTEGER NOT NULL DEFAULT 0, pot_limit_bets REAL NOT NULL DEFAULT 0, no_limit_deals INTEGER NOT NULL DEFAULT 0, no_limit_bets REAL NOT NULL DEFAULT 0) STRICT;
INSERT INTO "totals" VALUES(2,3,3,3,0,762913,0,0,0.0,2,-2000,0,0,0,0,0.0,0,0.0);
INSERT INTO "totals" VALUES(3,3,3,3,0,1755984,0,0,0.0,2,-2000,0,0,0,0,0.0,0,0.0);
INSERT INTO "totals" VALUES(4,3,3,3,3,1951040,0,0,0.0,2,6000,0,0,0,0,0.0,0,0.0);
INSERT INTO "totals" VALUES(5,3,3,3,0,1872928,0,0,0.0,2,-2000,0,0,0,0,0.0,0,0.0);
INSERT INTO "totals" VALUES(8,1,1,1,1,829537,1,200,0.5,0,0,0,0,0,0,0.0,0,0.0);
INSERT INTO "totals" VALUES(9,1,1,1,0,759602,1,-200,-0.5,0,0,0,0,0,0,0.0,0,0.0);
CREATE INDEX entries_by_source ON entries (source, number) WHERE reason NOT IN ('deal', 'rake');
CREATE INDEX entries_by_target ON entries (target, number) WHERE reason NOT IN ('deal', 'rake');
CREATE INDEX refills ON entries (target, amount) WHERE reason = 'daily refill';
CREATE TRIGGER entries_move_chips AFTER INSERT ON entries BEGIN
    UPDATE accounts SET balance = balance - NEW.amount WHERE id = NEW.source;
    UPDATE accounts SET balance = balance + NEW.amount WHERE id = NEW.target;
END;
CREATE TRIGGER entries_are_never_edited BEFORE UPDATE ON entries BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;
CREATE INDEX records_by_server ON records (guild_id, kind, channel_id);
CREATE UNIQUE INDEX one_table_per_channel ON records (channel_id)
    WHERE kind = 'table' AND open AND channel_id != 0;
CREATE TRIGGER posts_go_with_their_record AFTER DELETE ON records BEGIN
    DELETE FROM posts WHERE record_id = OLD.id;
END;
CREATE INDEX protections_by_member ON protections (member_id, at);
CREATE INDEX deals_by_table ON deals (table_id);
CREATE INDEX deals_by_night ON deals (night_id) WHERE night_id IS NOT NULL;
CREATE INDEX hands_by_member ON hands (member_id, nth, deal_id, running)
    WHERE member_id IS NOT NULL;
CREATE INDEX sittings_by_night ON sittings (night_id) WHERE night_id IS NOT NULL;
CREATE INDEX nights_by_server ON nights (guild_id, starts_at);
CREATE TRIGGER slots_go_with_closing AFTER UPDATE OF open ON records WHEN NOT NEW.open BEGIN
    DELETE FROM slots WHERE record_id = NEW.id;
END;
CREATE TRIGGER slots_go_with_their_record AFTER DELETE ON records BEGIN
    DELETE FROM slots WHERE record_id = OLD.id;
END;
CREATE INDEX memos_of_admins ON memos (guild_id, reason) WHERE reason != 'gift';
CREATE INDEX deals_by_channel ON deals (guild_id, channel_id);
CREATE INDEX channels_of_deals ON deals (id, channel_id);
CREATE TRIGGER entries_are_never_deleted BEFORE DELETE ON entries
WHEN OLD.guild_id NOT IN (SELECT guild_id FROM purges) BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;
CREATE INDEX table_pings_by_member ON table_pings (member_id);
CREATE TRIGGER preferences_are_erased AFTER UPDATE OF user_id ON members
WHEN NEW.user_id IS NULL BEGIN
    DELETE FROM lessons WHERE member_id = NEW.id;
    DELETE FROM table_pings WHERE member_id = NEW.id;
END;
CREATE INDEX members_by_server ON members (guild_id);
CREATE INDEX wallets_by_balance ON accounts (guild_id, balance) WHERE kind = 'wallet';
CREATE INDEX memos_with_notes ON memos (guild_id) WHERE note != '';
CREATE INDEX nights_by_league ON league_nights (league_id, final);
CREATE INDEX corrections_by_member ON corrections (league_id, member_id, kind) WHERE NOT undone;
CREATE INDEX scores_by_turn ON scores (turn);
CREATE INDEX sittings_by_member ON sittings (member_id, ended_at);
CREATE INDEX slots_by_pool ON slots (pool, guild_id);
CREATE INDEX slots_by_member ON slots (member_id, pool);
CREATE INDEX members_by_user ON members (user_id);
CREATE TRIGGER a_changed_record_is_not_drawn AFTER UPDATE OF state ON records BEGIN
    UPDATE slots SET drawn = 0 WHERE record_id = NEW.id AND drawn;
END;
CREATE TRIGGER quiet_hours_are_erased AFTER UPDATE OF user_id ON members
WHEN NEW.user_id IS NULL BEGIN
    DELETE FROM quiet_hours WHERE member_id = NEW.id;
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('leagues',1);
INSERT INTO "sqlite_sequence" VALUES('records',31);
COMMIT;
PRAGMA user_version = 15;
