"""random, fractions, decimal, statistics, datetime and calendar."""
import calendar
import decimal
import random
import statistics
from datetime import UTC, date, datetime, time, timedelta, timezone
from decimal import Decimal
from fractions import Fraction


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)


for seed in (0, -(2**80), 2.5, "text"):
    random.seed(seed)
    deck = list(range(8))
    random.shuffle(deck)
    print(random.random(), random.getrandbits(70), random.randrange(10**25), random.randrange(9, -9, -4), deck)
print(random.sample(range(1000), 4), random.sample("abc", 4, counts=[1, 2, 3]), random.choices("abc", [1, 5, 2], k=6))
print(random.gauss(), random.gauss(), random.normalvariate(), random.triangular(1, 9, 2), random.vonmisesvariate(1, 4))
print(random.betavariate(0.5, 3), random.expovariate(2), [random.binomialvariate(n, 0.3) for n in (1, 20, 5000)])
twin = random.Random()
twin.setstate(random.getstate())
print(twin.randbytes(5) == random.randbytes(5))
attempt(lambda: random.randint(2, 1))

third = Fraction(" -1_0/30 ")
print(third, Fraction("1.25e-3"), third**-3, divmod(7, third), round(third, 2), Fraction(3.14159).limit_denominator(200))
print(f"{third:.3e} {1000 / third:*>12,.1f} {third:%} {third:^8}|", hash(Fraction(5, 2)) == hash(2.5), third < -0.3, third + 1j)
attempt(lambda: third / 0)
attempt(lambda: Fraction("1/2.5"))

price = Decimal("1234.5650")
print(price * 3, price / 7, price.sqrt(), price.ln(), Decimal(1).exp(), Decimal(2) ** Decimal("0.5"), price.log10())
print([str(price.quantize(Decimal("0.01"), mode)) for mode in ("ROUND_HALF_EVEN", "ROUND_HALF_UP", "ROUND_DOWN")])
print(f"{price:,.1f} {price:.2e} {price:012,} {-price:.0%}", Decimal("1e-7"), Decimal("12e5").to_eng_string(), Decimal(0.1) == 0.1)
with decimal.localcontext(prec=3, Emax=5, traps=[]) as context:
    print(+price, price**2, Decimal(0) / 0, context)
for action in (lambda: price / 0, lambda: Decimal("x"), lambda: price + 0.5, lambda: Decimal("nan") < 1):
    attempt(action)

sample = [2.5, 3.25, 5.5, 11.25, 11.75, 1e-3]
print(statistics.mean(sample), statistics.stdev(sample), statistics.quantiles(sample), statistics.harmonic_mean([40, 60]))
print(statistics.variance([third, 1, 2]), statistics.pstdev([price, 1]), statistics.correlation(sample, range(6), method="ranked"))
print(statistics.linear_regression(range(6), sample), statistics.NormalDist(100, 15).inv_cdf(0.975))

leap = date(2024, 2, 29)
print(leap + timedelta(366), leap.isocalendar(), leap.toordinal(), date.fromordinal(36524), f"{leap:%A %j}", leap - date.min)
print(timedelta(hours=-1.5, microseconds=0.5), repr(timedelta(1) / 7), timedelta(weeks=1) // timedelta(hours=5))
moment = datetime.fromisoformat("2024-03-10T01:30:05.25+05:30")
print(repr(moment), moment.astimezone(UTC), moment.timestamp(), moment.strftime("%f %z %Z"), moment.timetz(), moment.ctime())
print(datetime.strptime("7 mar 24 9:05PM -0100", "%d %b %y %I:%M%p %z"), datetime.fromtimestamp(1e9, timezone.max))
print(moment == moment.astimezone(UTC), leap == datetime(2024, 2, 29), time(1, 2).isoformat("milliseconds"))
for action in (
    lambda: leap.replace(year=2023), lambda: leap - 1, lambda: moment < datetime.min, lambda: date.max + timedelta(1),
    lambda: datetime.strptime("2024-13", "%Y-%m"), lambda: date.fromisoformat("2024-2-1"),
):
    attempt(action)
print(calendar.month(2026, 2), calendar.monthrange(2000, 2), calendar.leapdays(1899, 2001), calendar.SUNDAY)
