name: House on the Hill
extends: house-in-the-wood
foundations:
  except:
    f5-f8: {start: king, build: {rank: down}}
