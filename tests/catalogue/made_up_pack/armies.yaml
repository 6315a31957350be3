royal-army:
  name: Royal Army
