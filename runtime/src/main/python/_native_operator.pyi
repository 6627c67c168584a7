from operator import attrgetter as attrgetter
from operator import itemgetter as itemgetter
