from json.decoder import NAME as OTHER

NAME = __name__ + " after " + OTHER
